import { SIGN_CODES, SIGNS, swapCharacters } from '../../src/draw/characters.ts';
import type { Edition } from '../../src/edition.ts';
import type { Gift } from '../../src/gift.ts';
import type { Board } from '../boards/board.ts';
import { SITE } from '../browser/site-data.ts';
import { storeRecords } from '../flash-image/records.ts';
import { MockHandheld } from '../mock-runtime/mock-handheld.ts';
import { readPhrases } from '../virtual/phrases.ts';
import { toRgba } from '../virtual/rgba.ts';

/** Long enough for any screen to be drawn. */
const SETTLE_MS = 300;
/** What a plain Pico on USB reads, so that no battery gauge shows. */
const USB_VOLTS = 4.7;
/** So that the browser's smoothing leaves the pixels sharp. */
const SCALE = 3;

/** A new handheld with this gift, just switched on: the real firmware on the mock runtime. */
export function switchOn(board: Board, program: Uint8Array, gift: Partial<Gift>): MockHandheld {
  const handheld = new MockHandheld({ board, program });
  handheld.batteryVolts = USB_VOLTS;
  storeRecords(handheld.flash, { gift });
  handheld.run(SETTLE_MS);
  return handheld;
}

/** The fonts keep their arrows in the places of other characters. */
export const withSigns = (drawn: string): string => swapCharacters(drawn, SIGN_CODES, SIGNS);

/** A screen, and what it says. */
export interface Picture {
  pixels: ImageData;
  text: string;
}

export function pictureOf(handheld: MockHandheld, edition: Edition, afterMs = SETTLE_MS): Picture {
  handheld.run(afterMs);
  const { panel } = handheld;
  const phrases = readPhrases(panel, SITE.editions.find(({ code }) => code === edition)?.characters);
  return {
    pixels: new ImageData(toRgba(panel, SCALE), panel.width * SCALE),
    text: withSigns(phrases.map(({ text }) => text).join(' ')),
  };
}

export function draw(canvas: HTMLCanvasElement, { pixels, text }: Picture): void {
  Object.assign(canvas, { width: pixels.width, height: pixels.height, role: 'img', ariaLabel: text });
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
}
