import { Sign } from '../../../draw/characters.ts';
import type { Key } from '../../../input/keys.ts';
import type { Hints } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { Limit } from '../rules/scoring.ts';
import type { Entry } from './play-view.ts';
import type { QuickKeys } from './quick-keys.lazy.ts';

/** What the buttons do on the game screen. A label that `isShort` has the tap or the hold, whichever is due. */
export function labelsFor(
  entry: Entry,
  firstKey: Key | undefined,
  { holds, isShort }: { holds: boolean; isShort: boolean },
  hasFinds: boolean,
  quickKeys?: QuickKeys,
): Hints {
  const { typed, cursor } = entry;
  // Translators: the labels of buttons, as short as can be. Again brings back her last word; Mix is short for Shuffle.
  const [add, enter, clear, remove, again, words, fresh, shuffle, mix, cancel] = t
    .context('in the Bee')
    .list('Add', 'Enter', 'Clear', 'Delete', 'Again', 'Words', 'New', 'Shuffle', 'Mix', 'Cancel');
  const choose = cursor < Limit.Letters ? add : cursor > Limit.Letters ? clear : typed || !hasFinds ? enter : again;
  const taps = quickKeys
    ? quickKeys.labels(entry, firstKey)
    : { b: choose, x: Sign.Left as string, a: Sign.Right as string };
  if (firstKey) return Object.assign({ y: cancel }, taps);
  if (!holds) return Object.assign(taps, { y: typed ? remove : words });
  const showsTapOnly = isShort && quickKeys;
  return {
    y: typed ? (isShort ? remove : `${remove}|${clear}`) : `${hasFinds ? again : ''}|${words}`,
    b: isShort && typed.length < Limit.Shortest ? taps.b : `${taps.b}|${enter}`,
    x: showsTapOnly ? taps.x : `${taps.x}|${fresh}`,
    a: showsTapOnly ? taps.a : `${taps.a}|${isShort ? mix : shuffle}`,
  };
}
