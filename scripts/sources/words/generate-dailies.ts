// Mends the daily Bees after a change to the words: in every language, or those named (`en`, `sv`...).
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../root.ts';
import { writeDailies } from './dailies.ts';

const known = ['en', ...readdirSync(join(ROOT, 'dictionary/editions'))];
const named = process.argv.slice(2);

for (const language of named.length > 0 ? named : known) {
  if (!known.includes(language)) throw new Error(`There is no Bee in "${language}". Choose from ${known.join(', ')}.`);
  writeDailies(language);
}
