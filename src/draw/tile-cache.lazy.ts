import type { PicturePool } from './picture-pool.lazy.ts';
import type { Tile } from './tile.ts';

/** Like tiles, such as keys, that differ in a look (a small number) and a face (a letter). */
export interface TileCache {
  /** Draws one off screen, so that a `show` of the same has only to send it. */
  compose(face: string, look: number): void;
  /** With a `count`, it is repeated downwards. */
  show(x: number, y: number, face: string, look: number, count?: number): void;
  /** One that you may draw over before you show it. */
  edit(face: string, look: number): Tile;
}

export interface TileStyle {
  width: number;
  height: number;
  looks: number;
  /** Called once for each look, on a black tile. */
  drawGround(tile: Tile, look: number): void;
  drawFace(tile: Tile, face: string, look: number): void;
}

export function createTileCache(tile: Tile, style: TileStyle, keep: PicturePool['keep']): TileCache {
  const { drawFace } = style;
  const { pixels } = tile;
  const pictures: Uint8Array[] = [];
  const grounds: number[] = [];
  while (grounds.length < style.looks) {
    style.drawGround(tile.clear(0), grounds.length);
    pictures.push(keep(pixels));
    grounds.push(tile.ground);
  }
  let heldFace = '';
  let heldLook = -1;

  function compose(face: string, look: number): void {
    if (look === heldLook && face === heldFace) return;
    heldLook = look;
    heldFace = face;
    pixels.set(pictures[look]);
    tile.ground = grounds[look];
    drawFace(tile, face, look);
  }

  return {
    compose,
    show(x: number, y: number, face: string, look: number, count?: number): void {
      if (look !== heldLook || face !== heldFace) compose(face, look);
      tile.show(x, y, count);
    },
    edit(face: string, look: number): Tile {
      compose(face, look);
      heldLook = -1;
      return tile;
    },
  };
}
