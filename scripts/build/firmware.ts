import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Board } from '../../devices/boards/board.ts';
import { controlsOf, labelLayout } from '../../devices/boards/controls.ts';
import { joinProgram, type ProgramParts } from '../../devices/flash-image/program-file.ts';
import type { BootData } from '../../devices/kaluma/boot.ts';
import { ChunkTable, TEXTS_AT } from '../../devices/kaluma/chunk-format.ts';
import { assembleKeyProgram } from '../../devices/kaluma/key-program.ts';
import type { Manifest } from '../../devices/kaluma/manifest.ts';
import { tuningFor } from '../../devices/kaluma-st7789/tuning.ts';
import { toSevenBits } from '../../src/asset.ts';
import { fontNamesFor, ScreenSize, SIZE_NAMES, sizeOf } from '../../src/draw/sizes.ts';
import type { Edition } from '../../src/edition.ts';
import { refusal } from '../../src/refusal.ts';
import settingsMeta from '../../src/shell/settings/meta.ts';
import { packageVersion, ROOT, readDictionary } from '../root.ts';
import { fontAssets } from './fonts.ts';
import { catalogEntry, findGames, type GameChoice, type GameFolder } from './games.ts';
import type { LinkedChunk } from './link.ts';
import { type CompiledProgram, compileFirmware, type Replacements } from './program.ts';
import { sizesByGame, sizeTable } from './size-table.ts';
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
  assets: Assets;
  /** Of the games. */
  ids: string[];
}

/** What `--with`, `--without` and `--edition` ask for. */
export interface BuildChoice extends GameChoice {
  edition?: Edition;
}

export interface Firmware extends ProgramParts {
  file: Uint8Array;
  /** What `hivecade.about().build` says when this file runs. */
  stamp: string;
  sizes: Map<string, number>;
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
  for (const [index, { id, meta }] of games.entries()) {
    assets.set(`${id}/title`, Buffer.from(catalog[index].title));
    for (const [name, bytes] of Object.entries(meta.assets?.(readDictionary, edition) ?? {})) {
      if (bytes.some((byte) => byte > 127))
        throw refusal(`${id}/${name} has bytes above 127, which kaluma flash would alter.`);
      assets.set(`${id}/${name}`, bytes);
    }
  }
  return {
    edition,
    program: await compileFirmware(games, replacements, translations).catch(refuseSourceError),
    assets,
    ids: games.map(({ id }) => id),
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

/** As `bundle.ts` reads it. A board finds a name sooner the earlier it comes, and needs these first. */
function directoryOf(assets: [name: string, bytes: Uint8Array][], at: number): string {
  const entries = assets.map(([name, { length }]) => {
    at += length;
    return `${name}:${at - length}:${length}: `;
  });
  const rank = (entry: string): number => +!/^(manifest:|tuning:|fonts\/)/.test(entry);
  return ` ${entries.sort((one, other) => rank(one) - rank(other)).join('')}`;
}

/** As `chunk-format.ts` describes. */
function packChunks(chunks: LinkedChunk[], tableAt: number): Uint8Array {
  const lengthOf = (code: string): Buffer => Buffer.from(toSevenBits(code.length, ChunkTable.LengthBytes));
  const bodies = chunks.map(({ pieces, imports }) =>
    Buffer.concat([
      Buffer.from(imports.flatMap((id) => toSevenBits(id, ChunkTable.NumberBytes))),
      ...[...pieces, ''].flatMap((code) => [lengthOf(code), Buffer.from(code)]),
    ]),
  );
  let at = tableAt + chunks.length * ChunkTable.EntryBytes;
  const table = chunks.flatMap(({ lifetime, imports }, id) => {
    const start = at + imports.length * ChunkTable.NumberBytes;
    at += bodies[id].length;
    return [...toSevenBits(start, ChunkTable.EntryBytes - 1), lifetime];
  });
  return Buffer.concat([Buffer.from(table), ...bodies]);
}

/** Builds the one file that `kaluma flash` installs. Pass `parts` to share the work between boards, or an edition. */
export async function buildFirmware(board: Board, source: Parts | Edition = 'en'): Promise<Firmware> {
  const parts = typeof source === 'string' ? await buildChosenParts({ edition: source }) : source;
  const { program, ids } = parts;
  const shared = [...parts.assets].filter(([name]) => !name.includes('@'));
  const own = boardAssets(board, parts);
  const assets = [...shared, ...own];
  const chunksAt = TEXTS_AT + program.texts.length;
  const code = packChunks(program.chunks, chunksAt);
  const directory = directoryOf(assets, chunksAt + code.length);
  const editionPart = Buffer.concat([program.texts, code, ...shared.map(([, bytes]) => bytes)]);
  const tail = Buffer.concat([...own.values(), Buffer.from(directory)]);
  const stamp = createHash('sha256').update(program.boot).update(editionPart).update(tail).digest('hex').slice(0, 12);
  const stampAt = TEXTS_AT + editionPart.length + tail.length;
  const data: BootData = { chunksAt, directoryAt: stampAt - directory.length, stampAt, stamp, screen: board.screen };
  const boot = Buffer.from(program.boot.replace('BOOT_DATA', () => JSON.stringify(data)));
  if (boot.length >= TEXTS_AT) throw new Error(`The boot program has ${boot.length} bytes, and room for ${TEXTS_AT}`);
  const boardPart = Buffer.concat([boot, Buffer.alloc(TEXTS_AT - boot.length), tail, Buffer.from(stamp)]);
  const file = Buffer.from(joinProgram({ editionPart, boardPart }).buffer);

  const sizes = new Map([
    ['boot', TEXTS_AT],
    ['texts', program.texts.length],
    ['directory', directory.length + stamp.length],
    ...program.chunks.map(({ name, pieces }): [string, number] => [`code: ${name}`, pieces.join('').length]),
  ]);
  for (const [name, bytes] of assets) {
    // A game's many small pictures are one line.
    const group = name.split('/', 2).join('/');
    sizes.set(group, (sizes.get(group) ?? 0) + bytes.length);
  }
  if (file.length > MAX_FILE_BYTES) {
    const excess = file.length - MAX_FILE_BYTES;
    const message =
      `The firmware is ${file.length} bytes, ${excess} more than Kaluma's 512 KB program area holds. ` +
      `Leave a game out with --without ID: ${ids.join(', ')}.`;
    throw Object.assign(refusal(message), { table: sizeTable(sizesByGame(sizes, ids)) });
  }
  return { file, editionPart, boardPart, stamp, sizes };
}
