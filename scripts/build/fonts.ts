import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Font, type FontFile, fontLoader } from '../../src/draw/font.ts';
import type { Edition } from '../../src/edition.ts';
import { ROOT } from '../root.ts';

const FOLDER = join(ROOT, 'src/draw/fonts');

const FONT_NAMES = readdirSync(FOLDER).flatMap((file) => (file.endsWith('.json') ? basename(file, '.json') : []));

/** A font's large layers are assets of their own, so that the board need not parse them as JSON. */
export function fontAssets(name: string, _edition: Edition): [string, Uint8Array][] {
  const { ink, edges, ...rest }: FontFile = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
  const layers = edges ? [ink, edges] : [ink];
  return [
    [`fonts/${name}`, Buffer.from(JSON.stringify({ ...rest, isSmooth: Boolean(edges) }))],
    ...layers.map((layer, index): [string, Uint8Array] => [`fonts/${name}/${index}`, Buffer.from(layer)]),
  ];
}

/** An edition's fonts as a board loads them, the largest first. */
export function loadFonts(edition: Edition): Font[] {
  const assets = new Map(FONT_NAMES.flatMap((name) => fontAssets(name, edition)));
  const load = fontLoader((name) => new TextDecoder().decode(assets.get(name)), Uint8Array.fromBase64);
  return FONT_NAMES.map(load).sort((one, other) => other.capHeight - one.capHeight);
}
