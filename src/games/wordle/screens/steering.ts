import type { Keyboard } from './keyboard.ts';

/** Returns where the joystick leads from a key. Up and down keep their column, so that one undoes the other. */
export function createSteering({ keys, rows, xs }: Keyboard): (letter: string, across: number, down: number) => string {
  let reached = '';
  let x = 0;
  return (letter, across, down) => {
    const row = rows[(rows.findIndex((other) => other.indexOf(letter) >= 0) + down + rows.length) % rows.length];
    if (across) {
      reached = '';
      return row[(row.indexOf(letter) + across + row.length) % row.length];
    }
    if (letter !== reached) x = xs[keys.indexOf(letter)];
    const column = ((x - xs[keys.indexOf(row[0])]) / (xs[1] - xs[0])) | 0;
    reached = row[Math.max(0, Math.min(row.length - 1, column))];
    return reached;
  };
}
