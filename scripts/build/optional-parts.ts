import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Edition } from '../../src/edition.ts';
import { ROOT } from '../root.ts';
import { FOR_BOARD } from './compile.ts';
import { gameAssets } from './game-assets.ts';
import { gameImports } from './game-imports.ts';
import { type GameFolder, isOwn, readGame } from './games.ts';
import type { Replacements } from './program.ts';
import { refuseSourceError } from './source-error.ts';

const WORDS = 'src/games/words.lazy.ts';
const FIXED_FONT = 'src/draw/fixed-font.ts';

/** What a firmware has only if one of its games asks for it. */
export interface OptionalParts {
  replacements: Replacements;
  /** Those that are also in `assets` are the same arrays, which the file then holds once. */
  assets: [name: string, bytes: Uint8Array][];
}

/** Every file that a game's code imports, by its path from `ROOT`. */
async function importsOf({ folder }: GameFolder): Promise<object> {
  const entryPoints = ['index.ts', 'round.lazy.ts', 'daily.lazy.ts']
    .map((file) => join(folder, file))
    .filter(existsSync);
  const bundling = build({ ...FOR_BOARD, entryPoints, plugins: [gameImports], outdir: 'unused', metafile: true });
  return (await bundling.catch(refuseSourceError)).metafile.inputs;
}

export async function optionalParts(
  games: GameFolder[],
  assets: Map<string, Uint8Array>,
  edition: Edition,
): Promise<OptionalParts> {
  const imports = await Promise.all(games.map(importsOf));
  const importers = (file: string): GameFolder[] => games.filter((_, index) => file in imports[index]);
  const parts: OptionalParts = {
    replacements: importers(FIXED_FONT).length ? { 'src/draw/font.ts': FIXED_FONT } : {},
    assets: [],
  };
  for (const list of importers(WORDS).length ? ['bee', 'wordle'] : []) {
    const words =
      (games.some((game) => game.id === list && !isOwn(game)) && assets.get(`${list}/words`)) ||
      gameAssets(await readGame(join(ROOT, 'src/games', list)), edition).words;
    for (const { id } of importers(WORDS)) parts.assets.push([`${id}/lists/${list}`, words]);
  }
  return parts;
}
