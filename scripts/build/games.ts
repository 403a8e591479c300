import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { refusal } from '../../src/refusal.ts';
import { type CatalogEntry, ICON_SIZE } from '../../src/shell/catalog.ts';
import type { GameMeta } from '../../src/shell/game.ts';
import { ROOT } from '../root.ts';
import { toFontCodes } from './font-codes.ts';
import { checkGameId } from './game-id.ts';
import { gameImports } from './game-imports.ts';
import { TITLE_CONTEXT } from './messages.ts';
import { refuseSourceError } from './source-error.ts';
import { ENGLISH, type Translations } from './translations.ts';

export interface GameFolder {
  id: string;
  folder: string;
  meta: GameMeta;
}

/** What `--with` and `--without` ask for. */
export interface GameChoice {
  /** Folders, each of one game or of several. */
  with?: string[];
  without?: string[];
}

const DEFAULT_ORDER = 50;

/** It was added with `--with`. */
export const isOwn = ({ folder }: GameFolder): boolean => !folder.startsWith(join(ROOT, 'src/games', sep));

const isGame = (folder: string): boolean => existsSync(join(folder, 'meta.ts'));

/** Every folder with a `meta.ts` is a game: there is no list to keep. */
const gamesIn = (parent: string): string[] =>
  readdirSync(parent)
    .sort()
    .map((name) => join(parent, name))
    .filter(isGame);

/** Bundled first, as Node cannot import TypeScript; and so a rebuild never meets a stale module. */
async function importMeta(folder: string): Promise<GameMeta> {
  const path = join(folder, 'meta.ts');
  const { outputFiles } = await build({
    entryPoints: [path],
    absWorkingDir: ROOT,
    plugins: [gameImports],
    bundle: true,
    write: false,
    format: 'esm',
    logLevel: 'silent',
  }).catch(refuseSourceError);
  try {
    const url = `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`;
    const meta: GameMeta | undefined = (await import(url)).default;
    if (typeof meta?.title === 'string' && meta.icon && meta.palette) return meta;
    throw new Error('its default export needs a title, an icon and a palette');
  } catch (error) {
    throw refusal(`${relative(process.cwd(), path)}: ${(error as Error).message}.`);
  }
}

export async function readGame(path: string): Promise<GameFolder> {
  const id = basename(path);
  checkGameId(id);
  const folder = realpathSync(path);
  if (!existsSync(join(folder, 'index.ts'))) throw refusal(`${relative(process.cwd(), path)} has no index.ts.`);
  return { id, folder, meta: await importMeta(folder) };
}

function ownGames(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw refusal(`There is no folder ${path}.`);
  const folders = isGame(path) ? [resolve(path)] : gamesIn(resolve(path));
  if (!folders.length) throw refusal(`${path} holds no game: it has no meta.ts. "hivecade new-game NAME" makes one.`);
  return folders;
}

/** The built-in games and the user's own, in the launcher's order. An own game may take a left-out one's name. */
export async function findGames({ with: added = [], without = [] }: GameChoice = {}): Promise<GameFolder[]> {
  const builtIn = gamesIn(join(ROOT, 'src/games'));
  const own = [...new Set(added.flatMap(ownGames))].filter((folder) => !builtIn.includes(folder));
  const all = [...builtIn, ...own];
  const leftOut = [...new Set(without.map((id) => id.toLowerCase()))].map((id) => {
    const folder = all.find((candidate) => basename(candidate) === id);
    if (folder) return folder;
    throw refusal(
      `There is no game "${id}" to leave out. The games are ${all.map((path) => basename(path)).join(', ')}.`,
    );
  });
  const games = await Promise.all(all.filter((folder) => !leftOut.includes(folder)).map(readGame));
  const twice = games.find(({ id }, index) => games.findIndex((game) => game.id === id) < index);
  if (twice) throw refusal(`Two games are called "${twice.id}". Rename one, or add --without ${twice.id}.`);
  return games.sort((one, other) => (one.meta.order ?? DEFAULT_ORDER) - (other.meta.order ?? DEFAULT_ORDER));
}

export function catalogEntry({ id, folder, meta }: GameFolder, translations: Translations = ENGLISH): CatalogEntry {
  if (meta.icon.length !== ICON_SIZE || meta.icon.some((row) => row.length !== ICON_SIZE)) {
    throw refusal(`The icon in ${id}/meta.ts must be ${ICON_SIZE} rows of ${ICON_SIZE} characters.`);
  }
  const pixels = Buffer.alloc(2 * ICON_SIZE * ICON_SIZE);
  [...meta.icon.join('')].forEach((ink, at) => void pixels.writeUInt16BE(meta.palette[ink] ?? 0, 2 * at));
  const [translated] = translations.formsOf({ context: TITLE_CONTEXT, english: meta.title }, join(folder, 'meta.ts'));
  const title = toFontCodes(translated, translations.edition, `The title in ${id}/meta.ts`);
  return { id, title, icon: pixels.toString('base64'), savesBy: meta.savesBy };
}
