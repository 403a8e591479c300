import { readText } from '../asset.ts';
import type { Bitmap } from '../draw/graphics.ts';
import type { Tile } from '../draw/tile.ts';
import type { Host } from '../shell/game.ts';

/** A picture, as a bitmap for each of its colours. */
export type Art = (Bitmap & { colour: number })[];

/** Reads `icon`, or one of the pictures that the game gave `arcadeMeta`. Too slow for a frame. */
export function loadArt(host: Host, name: string): Art {
  const asset = host.asset(`art/${name}`);
  const art: Art = JSON.parse(readText(asset, 0, asset.size));
  for (let layer = 0; layer < art.length; layer++) art[layer].data = new Uint8Array(art[layer].data);
  return art;
}

export function paint(tile: Tile, art: Art, x: number, y: number, scale: number): Tile {
  for (let layer = 0; layer < art.length; layer++) tile.bitmap(art[layer], x, y, art[layer].colour, scale);
  return tile;
}
