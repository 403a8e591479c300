import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Font, type FontHeader, fontLoader } from '../../src/draw/font.ts';
import type { Edition } from '../../src/edition.ts';
import { ROOT } from '../root.ts';
import { type FontFile, layOut } from './font-layout.ts';
import { shorten } from './font-phrases.ts';

const FOLDER = join(ROOT, 'src/draw/fonts');

const FONT_NAMES = readdirSync(FOLDER).flatMap((file) => (file.endsWith('.json') ? basename(file, '.json') : []));

/** Its large layers are assets of their own, so that the board need not parse them as JSON. */
export function fontAssets(name: string, edition: Edition): [string, Uint8Array][] {
  const file: FontFile = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
  const { first, metrics, layers } = layOut(file, name, edition);
  const { width, height, capHeight, above, phrases } = file;
  const header: FontHeader = { width, height, capHeight, above, first, metrics, phrases, isSmooth: layers.length > 1 };
  return [
    [`fonts/${name}`, Buffer.from(JSON.stringify(header))],
    ...layers.map((layer, index): [string, Uint8Array] => [
      `fonts/${name}/${index}`,
      Buffer.from(phrases ? shorten(layer, phrases) : layer),
    ]),
  ];
}

/** An edition's fonts as a board loads them, the largest first. */
export function loadFonts(edition: Edition): Font[] {
  const assets = new Map(FONT_NAMES.flatMap((name) => fontAssets(name, edition)));
  const load = fontLoader((name) => new TextDecoder().decode(assets.get(name)), Uint8Array.fromBase64);
  return FONT_NAMES.map(load).sort((one, other) => other.capHeight - one.capHeight);
}
