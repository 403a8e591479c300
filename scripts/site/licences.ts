import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';

const SOURCES = ['dictionary/**/NOTICE', 'src/draw/fonts/NOTICE', 'dictionary/licences/*'];

/** The notice of each word list and font, and then the licences that they name, each under its path. */
export function licencesText(): string {
  return SOURCES.flatMap((pattern) => globSync(pattern, { cwd: ROOT }).sort())
    .map((path) => `== ${path} ==\n\n${readFileSync(join(ROOT, path), 'utf8').trim()}`)
    .join('\n\n\n');
}
