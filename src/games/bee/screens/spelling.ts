import { type Command, commandOf, type Gesture, isJoystick, type Key } from '../../../input/keys.ts';
import { Limit } from '../rules/scoring.ts';
import { combRowOf } from './hive.ts';
import type { Play } from './play.ts';
import { Place } from './play-view.ts';
import type { QuickKeys } from './quick-keys.lazy.ts';

/** One way of turning presses into letters. It returns whether the gesture meant anything to it. */
export type Speller = (key: Key, gesture: Gesture) => boolean;

export interface Field {
  /** Adds the letter at a place of the hive, or does what `Place` names. */
  choose(place: number): void;
  back(): void;
}

/** The first place of each row of the honeycomb. */
const ROW_STARTS = [0, 2, 5];

export function spellByCursor(play: Play, field: Field): Speller {
  const { view } = play;
  const { holds } = play.host.settings;
  const places = holds ? Limit.Letters : Place.Count;
  /** Which cell of its row the joystick's up and down keep to. */
  let lane = -1;

  function moveTo(place: number): void {
    const from = play.cursor;
    play.cursor = place;
    play.hasMoved = true;
    view.drawPlace(from);
    view.drawPlace(place);
    if (from >= Limit.Letters || place >= Limit.Letters) view.drawLabels();
  }

  function moveAcross(step: number): void {
    lane = -1;
    moveTo((play.cursor + places + step) % places);
  }

  function moveDown(rows: number): void {
    const from = Math.min(2, combRowOf(play.cursor));
    const row = (from + rows) % 3;
    if (lane < 0) lane = Math.min(2, play.cursor - ROW_STARTS[from]);
    moveTo(ROW_STARTS[row] + (row === 1 ? lane : +(lane > 0)));
  }

  return (key, gesture) => {
    // X and A have holds of their own, so they move on a tap, not on the press.
    const waits = holds && (key === 'a' || key === 'x');
    const command: Command | false | undefined = waits
      ? gesture === 'tap' && commandOf(key, 'press')
      : commandOf(key, gesture);
    if (command === 'next') moveAcross(1);
    else if (command === 'previous') moveAcross(-1);
    else if (command === 'choose') field.choose(play.cursor);
    else if (command === 'back') field.back();
    else if (command && view.hive.isComb) moveDown(command === 'up' ? 2 : 1);
    return !!command;
  };
}

export function spellByCodes(play: Play, field: Field, codes: QuickKeys): Speller {
  return (key, gesture) => {
    // Every key but the four directions may be on its way to a hold.
    if (gesture !== (isJoystick(key) && key !== 'press' ? 'press' : 'tap')) return false;
    const first = play.firstKey;
    const place = codes.placeOf(first, key);
    play.firstKey = !first && codes.begins(key) ? key : undefined;
    if (place < 0 || place >= Limit.Letters) play.view.drawCaret();
    if (place >= 0) field.choose(place);
    else if (!first && key === 'y') field.back();
    return true;
  };
}
