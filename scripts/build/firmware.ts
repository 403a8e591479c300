import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Board } from '../../devices/boards/board.ts';
import type { BootData } from '../../devices/kaluma/boot.ts';
import { assembleKeyProgram } from '../../devices/kaluma/key-program.ts';
import type { Manifest } from '../../devices/kaluma/main.ts';
import { tuningFor } from '../../devices/kaluma-st7789/tuning.ts';
import { packageVersion, ROOT, readDictionary } from '../root.ts';
import { compileModule, compileProgram } from './compile.ts';
import { catalogEntry, findGames, type GameFolder } from './games.ts';
import { inPieces } from './pieces.ts';

/** The program area, less the NUL that Kaluma appends and the last byte, which it refuses. */
export const MAX_FILE_BYTES = 512 * 1024 - 2;
/** Room for the boot program and its NUL. Fixed, so that the offsets inside it do not depend on its length. */
const BOOT_BYTES = 4 * 1024;

/** What follows the boot program, by name. It is the same for every board. */
export type Parts = Map<string, Uint8Array>;

export interface Firmware {
  file: Uint8Array;
  /** What `hivecade.about().build` says when this file runs. */
  stamp: string;
  sizes: Map<string, number>;
}

const asJson = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

const filesEndingIn = (folder: string, suffix: string): [string, string][] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(suffix))
    .map((file) => [basename(file, suffix), join(folder, file)]);

const lazyModules = (prefix: string, folder: string): [string, string][] =>
  filesEndingIn(folder, '.lazy.ts').map(([name, path]) => [`${prefix}/${name}`, path]);

export async function buildParts(games?: GameFolder[]): Promise<Parts> {
  games ??= await findGames();
  const modules: [string, string][] = [
    ...lazyModules('kaluma', join(ROOT, 'devices/kaluma')),
    ...lazyModules('shell', join(ROOT, 'src/shell')),
    ...games.flatMap(({ id, folder }): [string, string][] => [
      [id, join(folder, 'index.ts')],
      ...lazyModules(id, folder),
    ]),
  ];
  const compiled = await Promise.all(modules.map(async ([name, path]) => inPieces(name, await compileModule(path))));
  // This one can stay whole: it is parsed into an empty heap.
  const parts: Parts = new Map([
    ['main', Buffer.from(await compileModule(join(ROOT, 'devices/kaluma/main.ts'), true))],
  ]);
  for (const [name, code] of compiled.flat()) parts.set(name, Buffer.from(code));
  parts.set('catalog/ids', asJson(games.map(({ id }) => id)));
  parts.set('catalog', asJson(games.map(catalogEntry)));
  for (const [name, path] of filesEndingIn(join(ROOT, 'src/draw/fonts'), '.json')) {
    parts.set(`fonts/${name}`, readFileSync(path));
  }
  for (const { id, meta } of games) {
    for (const [name, bytes] of Object.entries(meta.assets?.(readDictionary) ?? {})) parts.set(`${id}/${name}`, bytes);
  }
  for (const [name, bytes] of parts) {
    if (bytes.some((byte) => byte > 127))
      throw new Error(`${name} has bytes above 127, which kaluma flash would alter`);
  }
  return parts;
}

/** Builds the one file that `kaluma flash` installs. Pass `parts` to share the work between boards. */
export async function buildFirmware(board: Board, parts?: Parts): Promise<Firmware> {
  parts ??= await buildParts();
  const manifest: Manifest = { version: packageVersion(), board, keyProgram: assembleKeyProgram(board) };
  // The board finds a part sooner the nearer it is to the front.
  const all: Parts = new Map([['manifest', asJson(manifest)], ['tuning', asJson(tuningFor(board.screen))], ...parts]);
  let directoryAt = BOOT_BYTES;
  let directory = ' ';
  for (const [name, bytes] of all) {
    directory += `${name}:${directoryAt}:${bytes.length}: `;
    directoryAt += bytes.length;
  }
  const boot = await compileProgram(join(ROOT, 'devices/kaluma/boot.ts'));
  const body = Buffer.concat([...all.values(), Buffer.from(directory)]);
  const stamp = createHash('sha256').update(boot).update(body).digest('hex').slice(0, 12);
  const data: BootData = { directoryAt, stampAt: BOOT_BYTES + body.length, stamp, screen: board.screen };
  const program = Buffer.from(boot.replace('BOOT_DATA', () => JSON.stringify(JSON.stringify(data))));
  if (program.length >= BOOT_BYTES) throw new Error(`The boot program has outgrown its ${BOOT_BYTES} bytes`);
  const file = Buffer.concat([program, Buffer.alloc(BOOT_BYTES - program.length), body, Buffer.from(stamp)]);
  if (file.length > MAX_FILE_BYTES) {
    const excess = file.length - MAX_FILE_BYTES;
    throw new Error(`The firmware is ${file.length} bytes, ${excess} more than Kaluma's 512 KB program area holds`);
  }
  const sizes = new Map([
    ['boot', BOOT_BYTES],
    ['directory', directory.length + stamp.length],
  ]);
  for (const [name, bytes] of all) {
    // A game's many small pictures are one line, as are a module's pieces.
    const group = name.split('+')[0].split('/', 2).join('/');
    sizes.set(group, (sizes.get(group) ?? 0) + bytes.length);
  }
  return { file, stamp, sizes };
}
