import type { PANELS, ScreenWiring } from '../boards/board.ts';

/** Porches, power and frame rate. Each entry is a command and its parameters, in hex. */
const COMMON = ['b20c0c003333', 'c02c', 'c201', 'c420', 'd0a4a1', 'c60f'];

const SQUARE_GAMMA = ['e0d0040d11132b3f544c180d0b1f23', 'e1d0040c11132c3f44512f1f1f2023'];

/** The voltages and gamma that the makers give for each glass. Waveshare's are for its 1.14 and 1.3-inch screens. */
const BY_PANEL: Record<(typeof PANELS)[number], string[]> = {
  waveshare: ['c312', 'b735', 'bb19', ...SQUARE_GAMMA],
  'pico-explorer': ['b000c0', 'c312', 'b714', 'bb37', ...SQUARE_GAMMA],
  picosystem: ['2601', 'c312', 'b714', 'bb25', ...SQUARE_GAMMA],
};

/** Pimoroni's and Waveshare's C drivers agree on these for their 2-inch screens. */
const TWO_INCH = ['c312', 'b735', 'bb1f', 'e0d00811080c15393350361314292d', 'e1d008100806063944510b16142f31'];

/** The Display Packs' glass, and Waveshare's square one. */
const BY_SIZE: Record<string, string[]> = {
  '240x135': [
    'b000c0',
    'c300',
    'b775',
    'bb3d',
    'd6a1',
    'e07004080909052a3341071313292f',
    'e17003090a09062b3441071214282e',
  ],
  '320x240': ['b000c0', ...TWO_INCH],
  '240x240': BY_PANEL.waveshare,
};

/** What the driver's `tune` takes, worked out at build time. Without it dark colours come out wrong. */
export function tuningFor({ width, height, panel }: ScreenWiring): number[][] {
  const size = `${width}x${height}`;
  const own = panel === 'waveshare' && size === '320x240' ? TWO_INCH : panel ? BY_PANEL[panel] : BY_SIZE[size];
  return [...COMMON, ...own].map((hex) => [...Uint8Array.fromHex(hex)]);
}
