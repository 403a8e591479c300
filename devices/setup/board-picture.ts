import type { Board } from '../boards/board.ts';

/** How a board looks, roughly, in millimetres. Its screen and keys follow from its wiring. */
interface Look {
  width: number;
  height: number;
  colour: string;
  /** The screen's diagonal. */
  inches: number;
  /** How much of the left is taken by a breadboard and the Pico. */
  breadboard?: number;
  /** The four buttons lie as on a game pad. */
  diamond?: boolean;
}

const BLACK = '#26262b';
const BLUE = '#1d5fb4';
const PLAIN: Look = { width: 60, height: 36, colour: BLACK, inches: 1.5 };
const LOOKS: Record<string, Look> = {
  'pico-display': { width: 53, height: 25, colour: BLACK, inches: 1.14 },
  'pico-display-2': { width: 58, height: 37, colour: BLACK, inches: 2 },
  'pico-display-2.8': { width: 75, height: 49, colour: BLACK, inches: 2.8 },
  'waveshare-lcd-1.3': { width: 53, height: 28, colour: BLUE, inches: 1.3 },
  'waveshare-lcd-1.14': { width: 53, height: 25, colour: BLUE, inches: 1.14 },
  'waveshare-lcd-2': { width: 57, height: 37, colour: BLUE, inches: 2 },
  'pico-explorer': { width: 117, height: 63, colour: BLACK, inches: 1.54, breadboard: 62 },
  picosystem: { width: 97, height: 43, colour: BLACK, inches: 1.54, diamond: true },
};

function shape(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  return element;
}

const box = (x: number, y: number, width: number, height: number, fill: string, rx = 0.8): SVGElement =>
  shape('rect', { x: x - width / 2, y: y - height / 2, width, height, fill, rx });

const lookOf = (board: Board): Look => LOOKS[board.id] ?? PLAIN;

export const isEasyToRead = (board: Board): boolean => lookOf(board).inches >= 2;

export function describeBoard(board: Board): string {
  const stick = board.joystick && (board.joystick.press === undefined ? 'direction pad' : 'joystick');
  return `${lookOf(board).inches}-inch screen${stick ? `, ${stick}` : ''}`;
}

export function boardPicture(board: Board): SVGElement {
  const { width, height, colour, inches, breadboard = 0, diamond } = lookOf(board);
  const scale = (25.4 * inches) / Math.hypot(board.screen.width, board.screen.height);
  const [glassWidth, glassHeight] = [scale * board.screen.width, scale * board.screen.height];
  const centre = breadboard / 2;
  const side = (width - breadboard + glassWidth + 2) / 4;
  const count = Object.keys(board.buttons).length;
  const places = Array.from({ length: count }, (_, at): [number, number] => {
    if (diamond) return [side + [0, 7, 0, -7][at], [-7, 0, 7, 0][at]];
    if (board.layout === 'column') return [side, ((at + 0.5) / count - 0.5) * (height - 3)];
    return [at & 1 ? side : -side, (at & 2 ? 0.32 : -0.32) * Math.max(glassHeight, 20)];
  });
  const size = diamond ? 6.5 : Math.max(4, width / 20);
  const hexagon = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
  const frame = Math.max(width + 10, 76);
  const picture = shape('svg', {
    viewBox: [-frame / 2, -frame / 3, frame, frame / 1.5].join(' '),
    'aria-hidden': 'true',
  });
  picture.append(
    box(0, 0, width, height, colour, diamond ? 9 : 2.5),
    box(centre, 0, glassWidth + 2, glassHeight + 2, '#8b8b90'),
    box(centre, 0, glassWidth + 1, glassHeight + 1, '#000'),
    shape('polygon', {
      points: hexagon.map((angle) => [centre + 5.5 * Math.sin(angle), 5.5 * Math.cos(angle)]).join(' '),
      fill: '#ffc421',
    }),
    ...places.map(([x, y]) => box(centre + x, y, size, size, '#eee', diamond ? size : 1)),
  );
  const left = (breadboard - width) / 2 + 3;
  if (breadboard) picture.append(box(left, 12, 46, 30, '#f4f1e8'), box(left, -18, 51, 19, '#2c8a4b'));
  if (board.joystick?.press !== undefined)
    picture.append(box(-side, 0, 8, 8, '#b9bcc2'), box(-side, 0, 4, 4, '#000', 2));
  else if (board.joystick) picture.append(box(-side, 0, 20, 6.5, '#eee'), box(-side, 0, 6.5, 20, '#eee'));
  return picture;
}
