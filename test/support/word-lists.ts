import { readDictionary } from '../../scripts/root.ts';
import { cached } from './cached.ts';

export const LANGUAGES = ['en', 'fr', 'de', 'es', 'pt', 'sv', 'it', 'la'];

/** A source list, such as `bee/required` or `wordle/sv/answers`. */
export const sourceList = cached((name) => readDictionary(`${name}.txt`).split(/\s+/).filter(Boolean));

/** A Bee's words by a plain scan of the source list. */
export function scanBee(code, tier = 'required') {
  const shape = new RegExp(`^[${code}]{4,15}$`);
  return sourceList(`bee/${tier}`).filter((word) => shape.test(word) && word.includes(code[0]));
}
