import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refusal } from '../../src/refusal.ts';
import { checkGameId } from '../build/game-id.ts';
import { ROOT, readManifest } from '../root.ts';

/** Where each sort of game is copied from. */
const TEMPLATES = { arcade: 'scripts/new-game/template', puzzle: 'scripts/new-game/puzzle' };
const TEMPLATE_IMPORT = "'../../../src/";

export type Sort = keyof typeof TEMPLATES;

type Files = [path: string, text: string][];

const isTest = (file: string): boolean => file.endsWith('.test.ts');

function templateFor(name: string, sort: Sort): Files {
  checkGameId(name);
  return readdirSync(join(ROOT, TEMPLATES[sort])).map((file) => [
    file,
    readFileSync(join(ROOT, TEMPLATES[sort], file), 'utf8')
      .replaceAll("'template'", `'${name}'`)
      .replaceAll("'Template'", `'${name[0].toUpperCase()}${name.slice(1)}'`),
  ]);
}

function writeNew(root: string, files: Files): string[] {
  const taken = files.map(([path]) => dirname(path)).find((folder) => existsSync(join(root, folder)));
  if (taken) throw refusal(`${taken} already exists. Choose another name.`);
  return files.map(([path, text]) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return path;
  });
}

/** Copies the template into the checkout at `root`, and returns the paths of the new files. */
export function createGame(name: string, root = ROOT, sort: Sort = 'arcade'): string[] {
  const files: Files = templateFor(name, sort).map(([file, text]) =>
    isTest(file)
      ? [`test/games/${name}/${file}`, text.replaceAll(TEMPLATES[sort], `src/games/${name}`)]
      : [`src/games/${name}/${file}`, text.replaceAll(TEMPLATE_IMPORT, "'../../")],
  );
  return writeNew(root, files);
}

/** Beside its game, and for Node's own test runner, which needs nothing installed. */
const forNode = (test: string): string =>
  test.replaceAll(`../../../${TEMPLATES.puzzle}`, '.').replace("'uvu'", "'node:test'").replace('\ntest.run();\n', '');

/** Makes a game that needs no checkout, in a folder of its own below `parent`. */
export function createGameFolder(name: string, parent: string, sort: Sort = 'arcade'): string[] {
  // The arcade's test imports Hivecade, which only the build can find from such a folder.
  const files: Files = templateFor(name, sort)
    .filter(([file]) => sort === 'puzzle' || !isTest(file))
    .map(([file, text]) => [
      `${name}/${file}`,
      isTest(file) ? forNode(text) : text.replaceAll(TEMPLATE_IMPORT, "'hivecade/src/"),
    ]);
  if (existsSync(join(ROOT, 'src/games', name))) throw refusal(`"${name}" is a built-in game. Choose another name.`);
  // Only an editor needs this: the build finds the package by itself.
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'esnext',
    module: 'preserve',
    allowImportingTsExtensions: true,
    paths: { 'hivecade/*': [join(ROOT, '*')] },
  };
  const manifest = { name, private: true, type: 'module', engines: readManifest().engines };
  const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return writeNew(parent, [
    ...files,
    [`${name}/package.json`, asJson(manifest)],
    [`${name}/tsconfig.json`, asJson({ compilerOptions, exclude: ['*.test.ts'] })],
  ]);
}
