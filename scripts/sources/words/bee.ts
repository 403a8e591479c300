import { readLabels, writeList } from './files.ts';
import { scowlWords } from './scowl.ts';

function fitsABee(word: string): boolean {
  return word.length >= 4 && word.length <= 15 && new Set(word).size <= 7;
}

export function writeBeeLists(): void {
  const blocked = readLabels('bee/block.txt');
  const demoted = readLabels('bee/block-required.txt');
  const isPlayable = (word: string): boolean => fitsABee(word) && !blocked.has(word);

  const everyday = [...scowlWords(35), ...readLabels('bee/allow-required.txt')];
  const required = new Set(everyday.filter((word) => isPlayable(word) && !demoted.has(word)));
  const rarer = [...scowlWords(60), ...readLabels('bee/allow.txt')];
  const bonus = rarer.filter((word) => isPlayable(word) && !required.has(word));

  writeList('bee/required.txt', required);
  writeList('bee/bonus.txt', bonus);
}
