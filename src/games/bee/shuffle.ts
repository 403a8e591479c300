import type { Random } from '../../random.ts';

export const KEY_PLACE = 3;

/** A puzzle's letters as they are laid out, with the key in the middle. */
export const arrange = (code: string): string => code.slice(1, KEY_PLACE + 1) + code[0] + code.slice(KEY_PLACE + 1);

/** Another arrangement: never the same one, and the key stays in the middle. */
export function shuffle(arranged: string, random: Random): string {
  const rest = arranged.replace(arranged[KEY_PLACE], '').split('');
  let code = arranged[KEY_PLACE];
  while (rest.length) code += rest.splice(random.below(rest.length), 1)[0];
  return arrange(code) === arranged ? shuffle(arranged, random) : arrange(code);
}
