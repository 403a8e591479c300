import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refusal } from '../../src/refusal.ts';
import { ROOT } from '../root.ts';

const TEMPLATE = join(ROOT, 'scripts/new-game/template');
const MAX_NAME_LENGTH = 16;
/** The flashed file, the saves or `hivecade.open` already use these. */
const RESERVED = ['launcher', 'main', 'boot', 'shell', 'catalog', 'stamp', 'fonts'];

function checkName(name: string, root: string): void {
  if (!/^[a-z][a-z0-9]*$/.test(name) || name.length > MAX_NAME_LENGTH) {
    throw refusal(`A game's name is up to ${MAX_NAME_LENGTH} lower-case letters and digits, and starts with a letter.`);
  }
  if (RESERVED.includes(name)) throw refusal(`The firmware uses the name "${name}" itself. Choose another.`);
  const taken = [`src/games/${name}`, `test/games/${name}`].find((folder) => existsSync(join(root, folder)));
  if (taken) throw refusal(`${taken} already exists. Choose another name.`);
}

/** Copies the template into the checkout at `root`, and returns the paths of the new files. */
export function createGame(name: string, root = ROOT): string[] {
  checkName(name, root);
  return readdirSync(TEMPLATE).map((file) => {
    const isTest = file.endsWith('.test.ts');
    const path = `${isTest ? 'test' : 'src'}/games/${name}/${file}`;
    const named = readFileSync(join(TEMPLATE, file), 'utf8')
      .replaceAll("'template'", `'${name}'`)
      .replaceAll("'Template'", `'${name[0].toUpperCase()}${name.slice(1)}'`);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      isTest
        ? named.replaceAll('scripts/new-game/template', `src/games/${name}`)
        : named.replaceAll("'../../../src/", "'../../"),
    );
    return path;
  });
}
