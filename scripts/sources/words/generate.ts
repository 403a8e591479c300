// Rewrites the lists under dictionary/: all of them, or those named (`bee`, `en`, `sv`...).
import { writeBeeLists } from './bee.ts';
import { LANGUAGES } from './languages.ts';
import { writeWordleLists } from './wordle.ts';

const known = ['bee', ...Object.keys(LANGUAGES)];
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : known) {
  if (!known.includes(name)) throw new Error(`There is no list "${name}". Choose from ${known.join(', ')}.`);
  if (name === 'bee') writeBeeLists();
  else await writeWordleLists(name, LANGUAGES[name]);
}
