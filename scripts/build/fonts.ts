import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Font, type FontHeader, fontLoader } from '../../src/draw/font.ts';
import type { Edition } from '../../src/edition.ts';
import { ROOT } from '../root.ts';
import { type FontFile, layoutOf } from './font-layout.ts';

const FOLDER = join(ROOT, 'src/draw/fonts');

const FONT_NAMES = readdirSync(FOLDER).flatMap((file) => (file.endsWith('.json') ? basename(file, '.json') : []));

const METRIC_BYTES = 3;

/** Its large layers are assets of their own, so that the board need not parse them as JSON. */
export function fontAssets(name: string, edition: Edition): [string, Uint8Array][] {
  const { glyphs, ...measures }: FontFile = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
  const layout = layoutOf(name, edition);
  const codes = [...layout].flatMap(([code, character]) => (!character || character in glyphs ? code : []));
  const first = Math.min(...codes);
  const blank = Buffer.alloc(Buffer.from(glyphs[' '], 'base64').length).toString('base64');
  const cells = Array.from({ length: Math.max(...codes) + 1 - first }, (_, at) =>
    Buffer.from(glyphs[layout.get(first + at) ?? ''] ?? blank, 'base64'),
  );
  const slices = (start: number, end: number): string =>
    Buffer.concat(cells.map((cell) => cell.subarray(start, end))).toString('base64');
  const edgesAt = METRIC_BYTES + Math.ceil(measures.width / 8) * measures.height;
  const layers = [slices(METRIC_BYTES, edgesAt), slices(edgesAt, Infinity)].filter(Boolean);
  const header: FontHeader = { ...measures, first, metrics: slices(0, METRIC_BYTES), isSmooth: layers.length > 1 };
  return [
    [`fonts/${name}`, Buffer.from(JSON.stringify(header))],
    ...layers.map((layer, index): [string, Uint8Array] => [`fonts/${name}/${index}`, Buffer.from(layer)]),
  ];
}

/** An edition's fonts as a board loads them, the largest first. */
export function loadFonts(edition: Edition): Font[] {
  const assets = new Map(FONT_NAMES.flatMap((name) => fontAssets(name, edition)));
  const load = fontLoader((name) => new TextDecoder().decode(assets.get(name)), Uint8Array.fromBase64);
  return FONT_NAMES.map(load).sort((one, other) => other.capHeight - one.capHeight);
}
