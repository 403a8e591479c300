import type { GameMeta } from '../shell/game.ts';

export interface ArcadeMeta extends Omit<GameMeta, 'assets'> {
  /** Drawn like the icon and with its palette, at any size. They stay in flash until `loadArt` reads them. */
  pictures?: Record<string, string[]>;
}

function packPicture(rows: string[], palette: GameMeta['palette']): Uint8Array {
  const width = rows[0].length;
  const rowBytes = Math.ceil(width / 8);
  const layers = Object.entries(palette).map(([ink, colour]) => {
    const data = new Array<number>(rowBytes * rows.length).fill(0);
    rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) if (row[x] === ink) data[y * rowBytes + (x >> 3)] |= 0x80 >> (x & 7);
    });
    return { width, height: rows.length, colour, data };
  });
  return new TextEncoder().encode(JSON.stringify(layers.filter(({ data }) => data.some(Boolean))));
}

/** The `meta.ts` of an arcade game. Only the build runs this. */
export function arcadeMeta({ pictures, ...meta }: ArcadeMeta): GameMeta {
  const packed = Object.entries({ ...pictures, icon: meta.icon }).map(([name, rows]) => {
    if (rows.some((row) => row.length !== rows[0].length)) {
      throw new Error(`The rows of ${meta.title}'s picture "${name}" differ in length`);
    }
    return [`art/${name}`, packPicture(rows, meta.palette)];
  });
  return { ...meta, assets: () => Object.fromEntries(packed) };
}
