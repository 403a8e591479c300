import { realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Board } from '../../devices/boards/board.ts';
import { BOARDS } from '../../devices/boards/boards.ts';
import { controlsOf, labelLayout } from '../../devices/boards/controls.ts';
import { joinProgram } from '../../devices/flash-image/program-file.ts';
import { assembleKeyProgram } from '../../devices/kaluma/key-program.ts';
import type { Manifest } from '../../devices/kaluma/manifest.ts';
import { Overflow } from '../../devices/kaluma/overflow-format.ts';
import { tuningFor } from '../../devices/kaluma-st7789/tuning.ts';
import { fontNamesFor, ScreenSize, SIZE_NAMES, sizeOf } from '../../src/draw/sizes.ts';
import type { Edition } from '../../src/edition.ts';
import { refusal } from '../../src/refusal.ts';
import settingsMeta from '../../src/shell/settings/meta.ts';
import { packageVersion, ROOT } from '../root.ts';
import { compileModule } from './compile.ts';
import { fontAssets } from './fonts.ts';
import { gameAssets } from './game-assets.ts';
import { catalogEntry, findGames, type GameChoice, type GameFolder, isOwn } from './games.ts';
import { type Contents, type Item, itemsIn, type Layout, layOut, packChunk } from './layout.ts';
import { optionalParts } from './optional-parts.ts';
import { chooseOverflow } from './overflow.ts';
import { type CompiledProgram, compileFirmware, type Replacements } from './program.ts';
import { sizesBy, sizeTable } from './size-table.ts';
import { refuseSourceError } from './source-error.ts';
import { readTranslations, type Translations } from './translations.ts';

/** The program area, less the NUL that Kaluma appends and the last byte, which it refuses. */
export const MAX_FILE_BYTES = 512 * 1024 - 2;

/** Named bytes that stay in flash. One whose name ends in `@small`, `@square` or `@wide` is only for that screen. */
export type Assets = Map<string, Uint8Array>;

/** What is the same for every board. */
export interface Parts {
  edition: Edition;
  program: CompiledProgram;
  overflowReader: string;
  assets: Assets;
  games: GameFolder[];
}

/** What `--with`, `--without` and `--edition` ask for. */
export interface BuildChoice extends GameChoice {
  edition?: Edition;
}

export interface Firmware extends Layout {
  /** With its overflow, if it has one: see `splitProgram`. Without, it is the file that `kaluma flash` installs. */
  file: Uint8Array;
  /** In bytes, by part. */
  sizes: Map<string, number>;
  /** What belongs to each game alone, which is about what leaving it out frees. */
  gameSizes: Map<string, number>;
}

const asJson = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

export async function buildParts(
  games?: GameFolder[],
  replacements?: Replacements,
  language: Edition | Translations = 'en',
): Promise<Parts> {
  games ??= await findGames();
  const translations = typeof language === 'string' ? readTranslations(language) : language;
  const { edition } = translations;
  const settings = { id: 'settings', folder: join(ROOT, 'src/shell/settings'), meta: settingsMeta };
  const catalog = [...games, settings].map((game) => catalogEntry(game, translations));
  const { small, ...everywhere } = fontNamesFor(ScreenSize.Small, false);
  const assets: Assets = new Map([
    ...fontAssets(small, edition).map(([name, bytes]): [string, Uint8Array] => [`${name}@small`, bytes]),
    ...[...new Set(Object.values(everywhere))].flatMap((name) => fontAssets(name, edition)),
    ['catalog', asJson(catalog)],
  ]);
  for (const [index, game] of games.entries()) {
    assets.set(`${game.id}/title`, Buffer.from(catalog[index].title));
    for (const [name, bytes] of Object.entries(gameAssets(game, edition))) assets.set(`${game.id}/${name}`, bytes);
  }
  const optional = await optionalParts(games, assets, edition);
  const compiling = compileFirmware(games, { ...optional.replacements, ...replacements }, translations);
  return {
    edition,
    program: await compiling.catch(refuseSourceError),
    overflowReader: await compileModule('devices/kaluma/overflow.ts'),
    assets: new Map([...assets, ...optional.assets]),
    games,
  };
}

export const buildChosenParts = async (choice: BuildChoice = {}): Promise<Parts> =>
  buildParts(await findGames(choice), undefined, choice.edition);

/** The assets that not every board has. */
function boardAssets(board: Board, { edition, assets: all }: Parts): Assets {
  const keyProgram = assembleKeyProgram(board);
  const manifest: Manifest = {
    version: packageVersion(),
    edition,
    board,
    keyProgram,
    layout: labelLayout(board),
    controls: [false, true].map((turned) => controlsOf(board, keyProgram.keys, turned)),
  };
  const assets: Assets = new Map([
    ['manifest', asJson(manifest)],
    ['tuning', asJson(tuningFor(board.screen))],
  ]);
  for (const [tagged, bytes] of all) {
    const [name, only] = tagged.split('@');
    if (only === SIZE_NAMES[sizeOf(board.screen)]) assets.set(name, bytes);
  }
  return assets;
}

function contentsFor(board: Board, parts: Parts): Contents {
  const { program, overflowReader, games } = parts;
  const folders = games.map(({ folder }) => realpathSync(folder) + sep);
  const chunks = program.chunks.map((chunk): Item => {
    const users = [...chunk.users].map((user) => resolve(ROOT, user));
    const game = games.find((_, index) => users.every((user) => user.startsWith(folders[index])));
    return { label: `code: ${chunk.name}`, game: game?.id, bytes: packChunk(chunk) };
  });

  function itemsOf(assets: Iterable<[name: string, bytes: Uint8Array]>): Map<string, Item> {
    const items = new Map<Uint8Array, Item>();
    const named = [...assets].map(([name, bytes]) => {
      // A game's many small pictures are one line.
      const label = name.split('/', 2).join('/');
      const game = games.find(({ id }) => name.startsWith(`${id}/`))?.id;
      return [name, items.getOrInsert(bytes, { label, game, bytes })] as const;
    });
    return new Map(named);
  }

  const sharedAssets = itemsOf([...parts.assets].filter(([name]) => !name.includes('@')));
  return { program, overflowReader, chunks, sharedAssets, boardAssets: itemsOf(boardAssets(board, parts)) };
}

/** The same for every built-in board, as a site keeps one edition's part for them all. */
function overflowFor(board: Board, parts: Parts, contents: Contents): Set<Item> {
  const own = parts.games.filter(isOwn).map(({ id }) => id);
  if (!own.length) return new Set();
  const sizes = [board, ...BOARDS].map((other) => layOut(other, contentsFor(other, parts)).fileBytes);
  return chooseOverflow(contents, own, Math.max(...sizes) - MAX_FILE_BYTES);
}

const inKilobytes = (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`;

/** Says why a layout does not fit on a board, if it does not. */
function faultOf({ fileBytes, overflowBytes }: Layout): string | undefined {
  if (overflowBytes > Overflow.MaxBytes)
    return `Own games need ${inKilobytes(overflowBytes)} of the file area, and may have ${inKilobytes(Overflow.MaxBytes)}.`;
  if (fileBytes > MAX_FILE_BYTES)
    return `The firmware is ${fileBytes} bytes, ${fileBytes - MAX_FILE_BYTES} more than Kaluma's 512 KB program area holds.`;
  return undefined;
}

/**
 * Builds the program for a board. Pass `parts` to share the work between boards, or an edition. Own games may overflow
 * into the file area, unless it is to be a `plain` file for `kaluma flash`.
 */
export async function buildFirmware(
  board: Board,
  source: Parts | Edition = 'en',
  { plain = false } = {},
): Promise<Firmware> {
  const parts = typeof source === 'string' ? await buildChosenParts({ edition: source }) : source;
  const contents = contentsFor(board, parts);
  const roomiest = layOut(board, contents, overflowFor(board, parts, contents));
  const layout = plain ? layOut(board, contents) : roomiest;
  const file = Buffer.from(joinProgram(layout).buffer);
  const items = itemsIn(contents);
  const sizes = sizesBy(({ label }) => label, items, file.length, 'texts, boot and directory');
  const gameSizes = sizesBy(({ game }) => game, items, file.length, 'shell, fonts, texts and shared code');
  const fault = faultOf(layout);
  if (!fault) return { ...layout, file, sizes, gameSizes };
  const cure = faultOf(roomiest)
    ? 'Leave'
    : 'It fits if you install it with "hivecade flash" or "hivecade uf2". Or leave';
  const message = `${fault} ${cure} a game out with --without ID: ${parts.games.map(({ id }) => id).join(', ')}.`;
  throw Object.assign(refusal(message), { table: `${sizeTable(sizes)}\n\n${sizeTable(gameSizes)}` });
}
