import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Edition } from '../../src/edition.ts';
import { isRefusal, refusal } from '../../src/refusal.ts';
import { readUserText } from '../cli/user-file.ts';
import { ROOT } from '../root.ts';
import type { GameFolder } from './games.ts';

const MAX_DATA_FILE_BYTES = 16 * 1024 * 1024;

function readDataFile(folder: string, path: string): string {
  const [own, builtIn] = [resolve(folder, path), join(ROOT, 'dictionary', path)];
  const found = !existsSync(own) && existsSync(builtIn) ? builtIn : own;
  return readUserText(relative(process.cwd(), found), MAX_DATA_FILE_BYTES, (text) => text.replace(/\r\n?/g, '\n'));
}

/** Runs the `assets` of a game's `meta.ts`. */
export function gameAssets({ id, folder, meta }: GameFolder, edition: Edition): Record<string, Uint8Array> {
  try {
    const assets = meta.assets?.((path) => readDataFile(folder, path), edition) ?? {};
    for (const [name, bytes] of Object.entries(assets)) {
      if (/[^!-~]|:/.test(name)) throw new Error(`"${name}" cannot name an asset: use letters, digits, - and /`);
      if (!(bytes instanceof Uint8Array))
        throw new Error(`The asset "${name}" must be a Uint8Array, as packLines in hivecade/src/lines.ts makes`);
      if (bytes.some((byte) => byte > 127))
        throw refusal(`${id}/${name} has bytes above 127, which kaluma flash would alter. Keep its text to ASCII.`);
    }
    return assets;
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw refusal(`${relative(process.cwd(), join(folder, 'meta.ts'))}: ${(error as Error).message}.`);
  }
}
