import type { Board } from './board.ts';

const displayPack: Board = {
  id: 'pico-display',
  name: 'Pico Display Pack',
  screen: { width: 240, height: 135, spi: 0, sck: 18, mosi: 19, dc: 16, cs: 17, backlight: 20, turned: true },
  buttons: { a: 12, b: 13, x: 14, y: 15 },
  layout: 'corners',
  led: { red: 6, green: 7, blue: 8, litWhen: 'low' },
  battery: { sense: 29, usb: 24 },
};

const displayPack2: Board = {
  ...displayPack,
  id: 'pico-display-2',
  name: 'Pico Display Pack 2.0',
  screen: { ...displayPack.screen, width: 320, height: 240 },
};

const displayPack28: Board = {
  ...displayPack2,
  id: 'pico-display-2.8',
  name: 'Pico Display Pack 2.8',
  led: { red: 26, green: 27, blue: 28, litWhen: 'low' },
};

const waveshare: Board = {
  id: 'waveshare-lcd-1.3',
  name: 'Waveshare Pico LCD 1.3',
  screen: { width: 240, height: 240, spi: 1, sck: 10, mosi: 11, dc: 8, cs: 9, reset: 12, backlight: 13, turned: false },
  buttons: { a: 15, b: 17, x: 19, y: 21 },
  layout: 'column',
  joystick: { up: 2, down: 18, left: 16, right: 20, press: 3 },
  battery: displayPack.battery,
};

export const BOARDS: Board[] = [displayPack, displayPack2, displayPack28, waveshare];

/** One board for each size of glass. */
export const EACH_SCREEN: Board[] = BOARDS.filter(({ id }) => id !== 'pico-display-2.8');
