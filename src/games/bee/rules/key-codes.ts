import type { Key } from '../../../input/keys.ts';

/**
 * The quick keys: for each place of the hive in reading order, its one or two keys with a space between. Without holds
 * two more follow, for entering and clearing. A code goes by its place alone, so it tells nothing of the words. The key
 * letter is in every word, and has one press. Y is left to delete.
 */
export function codesFor(keys: Key[], holds: boolean, isComb: boolean): string[] {
  const has = (key: Key): boolean => keys.indexOf(key) >= 0;
  let letters: string;
  if (!has('up')) {
    // A side of the hive, and then one of its three.
    letters = isComb ? 'x x,a x,x b,b,a b,x a,a a' : 'x x,x b,x a,b,a x,a b,a a';
  } else if (!has('left')) {
    // With only two buttons, the joystick's left and right are X and A.
    letters = `x,up,b x,${has('press') ? 'press' : 'b up'},b a,down,a`;
  } else if (holds || has('press')) {
    letters = `up,a,left,${holds ? 'b' : 'press'},right,x,down`;
  } else {
    letters = 'up,b up,left,a,right,x,down';
  }
  return letters.split(',').concat(holds ? [] : has('up') ? ['b b', 'b y'] : ['a y', 'x y']);
}
