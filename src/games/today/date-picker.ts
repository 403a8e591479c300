import { Day } from '../../daily/dates.ts';
import { Colour } from '../../draw/colours.ts';
import { fitting } from '../../draw/fitting.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../../input/keys.ts';
import type { Host, Scene } from '../../shell/game.ts';
import { drawTitle } from '../../shell/title.ts';
import { t } from '../../text.ts';
import { wordsFor } from './wording.ts';

/** A key that is kept down goes by days, after so many repeats by weeks, and after twice as many by months. */
const REPEATS_A_GEAR = 8;
const GEARS = [1, 7, 30];

export interface DatePicker extends Scene {
  day: number;
  moveBy(days: number): void;
}

/** Offers a date. One press agrees, and the move buttons change it. */
export function createDatePicker(host: Host, offered: number, agree: (day: number) => void): DatePicker {
  const { screen } = host;
  const { width, lineHeight, fonts } = screen;
  const top = (screen.height - lineHeight) >> 1;
  let repeats = 0;

  function drawDate(): void {
    const { weekday, withYear } = wordsFor(picker.day);
    screen.line().centre(weekday, fonts.body, Colour.Honey).show(0, top);
    screen
      .line()
      .centre(fitting(screen, withYear, width), fonts.body, Colour.White)
      .show(0, top + lineHeight);
  }

  const picker: DatePicker = {
    dialog: 'page',
    day: offered,
    moveBy(days: number): void {
      picker.day = Math.max(Day.First, Math.min(Day.Last, picker.day + days));
    },
    enter(): void {
      drawTitle(screen, t`Is this today's date?\nIs it today?`);
      screen.fill(0, lineHeight, width, top - lineHeight, Colour.Black);
      drawDate();
      screen.clearBelow(top + 2 * lineHeight);
      host.hints({ y: t`Back`, b: t`Yes`, x: t`Earlier`, a: t`Later` });
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      if (command === 'choose') agree(picker.day);
      else if (command === 'back') host.exit();
      else if (command) {
        repeats = gesture === 'repeat' ? repeats + 1 : 0;
        picker.moveBy(stepOf(command) * GEARS[Math.min(GEARS.length - 1, (repeats / REPEATS_A_GEAR) | 0)]);
        drawDate();
      }
    },
  };
  return picker;
}
