// Rewrites the editions' Bee lists: all of them, or those named (`de`, `sv`...). `--fresh` reads the sources anew.
import { parseArgs } from 'node:util';
import { readLexicon } from './lexicon.ts';
import { type Sizes, writeTiers } from './tiers.ts';

const SIZES: Record<string, Sizes> = {
  de: { fewestUses: 1000, bonusWords: 75_000 },
  fr: { fewestUses: 1000, bonusWords: 100_000 },
  es: { fewestUses: 1000, bonusWords: 100_000 },
  it: { fewestUses: 1000, bonusWords: 100_000 },
  pt: { fewestUses: 1000, bonusWords: 90_000 },
  sv: { fewestUses: 1000, bonusWords: 75_000 },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { fresh: { type: 'boolean' } } });
const known = Object.keys(SIZES);

for (const code of positionals.length > 0 ? positionals : known) {
  if (!known.includes(code)) throw new Error(`There is no edition "${code}". Choose from ${known.join(', ')}.`);
  writeTiers(code, await readLexicon(code, values.fresh === true), SIZES[code]);
}
