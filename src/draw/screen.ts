import { Colour } from './colours.ts';
import type { Font, Fonts } from './font.ts';
import type { Drawing } from './graphics.ts';
import { type Picture, type Surface, Tile } from './tile.ts';

/** The gap between text and the page's sides. */
export const MARGIN = 4;

const SCRATCH_BYTES = 16_000;

/** The glass, as a scene draws on it. Coordinates count from the page's top left corner. */
export interface Screen {
  /** The page that the button hints leave free. */
  width: number;
  height: number;
  /** The page of a scene that shows no hints. */
  fullWidth: number;
  fullHeight: number;
  lineHeight: number;
  fonts: Fonts;
  /** For secondary text; brighter in high contrast. */
  muted: number;
  fill(x: number, y: number, width: number, height: number, colour: number): void;
  /** A scratch tile, shared with whoever else asks for this size: clear it, draw, and show it at once. */
  tile(width: number, height: number): Tile;
  /** A black tile of your own, for a picture drawn once and shown often. */
  sprite(width: number, height: number): Tile;
  /** What a tile shows now, for `Tile.copy`. The first few small ones take no heap. */
  keep(tile: Tile): Picture;
  /** Gives up every kept picture, as leaving the game does. */
  forgetKept(): void;
  /** The scratch tile that is a page wide and a line high, cleared to black. */
  line(): Tile;
  /** Blacks out the page from `y` down. */
  clearBelow(y: number): void;
  /** Where a line that starts at `from` must break to fit `width`: at a space or a newline, if it can. */
  lineEnd(text: string, from: number, font: Font, width: number): number;
}

export interface ShellScreen extends Screen {
  surface: Surface;
  /** A scratch tile that is never dropped, so asking for its size takes no heap. */
  pin(width: number, height: number): Tile;
  dropScratch(): void;
  /** Makes the shelves that `keep` has not needed yet. Each takes two large blocks of heap for a moment. */
  makeShelves(): void;
}

export interface PageSize {
  width: number;
  height: number;
  lineHeight: number;
}

export function createScreen(
  { display, createGraphics, allocateApart }: Drawing,
  fonts: Fonts,
  page: PageSize,
): ShellScreen {
  const surface: Surface = { display, left: 0, top: 0, font: fonts.small.ink };
  const sprite = (width: number, height: number): Tile =>
    new Tile(surface, createGraphics(width, height), width, height);
  const pinned: Record<number, Tile> = {};
  function pin(width: number, height: number): Tile {
    pinned[(width << 9) | height] = sprite(width, height);
    return pinned[(width << 9) | height];
  }
  // The largest buffer is made first and kept, so that a fragmented heap can never refuse it.
  const line = pin(page.width, page.lineHeight);
  let scratch: Record<number, Tile> = {};
  let scratchBytes = 0;
  // Just the largest hexagon, and no more shelves than a game fills: the REPL's history needs that heap too, and small
  // pieces still find room when `.load` has left it in fragments.
  const shelfBytes = display.height < 240 ? 2592 : 4236;
  const shelfCount = display.width < 320 ? 4 : 5;
  const shelves: Uint8Array[] = [];
  let shelf = 0;
  let shelfUsed = 0;

  const screen: ShellScreen = {
    surface,
    sprite,
    pin,
    keep(tile: Tile): Picture {
      const { length } = tile.pixels;
      if (shelfUsed + length > shelfBytes) {
        shelf++;
        shelfUsed = 0;
      }
      const fits = shelf < shelfCount && length <= shelfBytes;
      // Shelves are reused, never freed: that memory borders the stack, and no garbage collection watches it.
      if (fits && !shelves[shelf]) shelves[shelf] = allocateApart(shelfBytes);
      const pixels = fits ? shelves[shelf].subarray(shelfUsed, shelfUsed + length) : new Uint8Array(length);
      shelfUsed += length;
      pixels.set(tile.pixels);
      return { pixels, ground: tile.ground };
    },
    makeShelves(): void {
      while (shelves.length < shelfCount) shelves.push(allocateApart(shelfBytes));
    },
    forgetKept(): void {
      shelf = shelfUsed = 0;
    },
    fullWidth: display.width,
    fullHeight: display.height,
    dropScratch(): void {
      scratch = {};
      scratchBytes = 0;
    },
    lineEnd(text: string, from: number, font: Font, width: number): number {
      // No text is narrower than half its height a letter, so start there and give back words until it fits.
      let rest = text.substr(from, ((width * 2) / font.capHeight) | 0);
      const newline = rest.indexOf('\n');
      let cut = newline < 0 && from + rest.length < text.length;
      if (newline >= 0) rest = rest.slice(0, newline);
      while (cut || line.measure(rest, font) > width) {
        const space = rest.lastIndexOf(' ');
        rest = rest.slice(0, space > 0 ? space : -1);
        cut = false;
      }
      return from + rest.length;
    },
    clearBelow(y: number): void {
      screen.fill(0, y, page.width, page.height - y, Colour.Black);
    },
    line: (): Tile => line.clear(Colour.Black),
    tile(width: number, height: number): Tile {
      const size = (width << 9) | height;
      if (pinned[size]) return pinned[size];
      if (!scratch[size]) {
        if (scratchBytes > SCRATCH_BYTES) screen.dropScratch();
        scratchBytes += width * height * 2;
        scratch[size] = sprite(width, height);
      }
      return scratch[size];
    },
    fill(x: number, y: number, width: number, height: number, colour: number): void {
      if (width > 0 && height > 0) display.fill(x + surface.left, y + surface.top, width, height, colour);
    },
    muted: Colour.Grey,
    fonts,
    lineHeight: page.lineHeight,
    width: page.width,
    height: page.height,
  };
  return screen;
}
