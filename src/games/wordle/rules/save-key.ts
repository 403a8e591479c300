import { checksum } from '../../../checksum.ts';
import { isLanguage } from '../../../languages.ts';
import type { SaveStore } from '../../../saves/store.ts';
import { isOver, Size } from './rules.ts';
import { WORDLE_SAVE } from './save.ts';
import type { WordList } from './word-list.ts';

/** A pack's answers are in a scrambled order, so these are a fair sample. All would take the board seconds. */
const SAMPLED_ANSWERS = 200;

/** A user's list has a save named after its answers, so that another list of the same name never resumes it. */
export function keyOfList(words: WordList): string {
  const length = Math.min(words.answerCount, SAMPLED_ANSWERS) * Size.Word;
  const sample = new Uint8Array(length);
  const padded = new Uint16Array(((length + 3) >> 2) << 1);
  words.readAnswers(0, sample);
  new Uint8Array(padded.buffer).set(sample);
  return `wordle-${words.code}-${(checksum(padded, 0, padded.length) + words.answerCount).toString(36)}`;
}

export function saveKeyOf(words: WordList, saves: SaveStore): string {
  const byName = `wordle-${words.code}`;
  if (isLanguage(words.code)) return byName;
  const key = keyOfList(words);

  // Release 1.0.0 went by the name alone. Such a save is this list's if its number has the same answer.
  const old = saves.has(key) ? undefined : saves.load(byName, WORDLE_SAVE);
  if (old && old.round.number <= words.answerCount && words.answer(old.round.number) === old.round.answer) {
    saves.store(key, WORDLE_SAVE, old, '', !isOver(old.round));
    saves.remove(byName);
  }
  return key;
}
