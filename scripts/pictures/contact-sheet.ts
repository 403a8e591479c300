import { PNG } from 'pngjs';

const SHEET = { width: 1500, height: 1000 };
const GAP = 6;
const GREY = [96, 96, 96, 255];
const RED = [255, 32, 32, 255];

export interface Shot {
  image: PNG;
  /** It gets a red frame. */
  isFaulty: boolean;
}

/** PNG files with these pictures of one size, in rows, and how many each row and each file holds. */
export function contactSheets(shots: Shot[]): { sheets: Buffer[]; columns: number; perSheet: number } {
  const [width, height] = [shots[0].image.width + 2 * GAP, shots[0].image.height + 2 * GAP];
  const columns = Math.floor(SHEET.width / width);
  const perSheet = columns * Math.floor(SHEET.height / height);
  const sheets = Array.from({ length: Math.ceil(shots.length / perSheet) }, (_, number) => {
    const own = shots.slice(number * perSheet, (number + 1) * perSheet);
    const sheet = new PNG({ width: columns * width, height: Math.ceil(own.length / columns) * height });
    own.forEach(({ image, isFaulty }, index) => {
      const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
      const frame = new PNG({ width, height });
      frame.data.fill(Buffer.from(isFaulty ? RED : GREY));
      PNG.bitblt(frame, sheet, 0, 0, width, height, x, y);
      PNG.bitblt(image, sheet, 0, 0, image.width, image.height, x + GAP, y + GAP);
    });
    return PNG.sync.write(sheet);
  });
  return { sheets, columns, perSheet };
}
