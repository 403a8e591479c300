import { Size } from './rules.ts';

/** Typing on four buttons. The cursor skips letters that no accepted word continues with. */
export interface Typing {
  text: string;
  /** The letter under the cursor. */
  letter: string;
  step(direction: number): void;
  /** Adds the cursor's letter, then moves to the most promising next one unless told to stay. */
  add(stay?: boolean): void;
  remove(): void;
  /** Reads ahead what the next press may need. */
  readAhead(): void;
}

/** `keys` is every letter in keyboard order; `next` gives the letters that can follow a prefix, the best first. */
export function createTyping(keys: string, next: (prefix: string) => string, text: string): Typing {
  const isAlphabetical = keys[1] === 'B';
  let prefix: string | undefined;
  let allowed = '';
  let aheadPrefix = '';
  let ahead = '';

  function options(): string {
    if (prefix !== typing.text) {
      prefix = typing.text;
      allowed = prefix && prefix === aheadPrefix ? ahead : next(prefix);
    }
    return allowed;
  }

  const typing: Typing = {
    text,
    letter: next(text)[0] || keys[0],
    step(direction: number): void {
      if (typing.text.length === Size.Word) return;
      const stops = options() || keys;
      const at = stops.indexOf(typing.letter);
      // Options are in alphabetical order, so on such a keyboard the neighbour is known at once.
      if (isAlphabetical && at >= 0) {
        typing.letter = stops[(at + direction + stops.length) % stops.length];
        return;
      }
      for (let place = keys.indexOf(typing.letter) + direction + keys.length; ; place += direction) {
        typing.letter = keys[place % keys.length];
        if (stops.indexOf(typing.letter) >= 0) return;
      }
    },
    add(stay?: boolean): void {
      typing.text += typing.letter;
      if (!stay) typing.letter = options()[0] || typing.letter;
    },
    remove(): void {
      typing.letter = typing.text[typing.text.length - 1] || typing.letter;
      typing.text = typing.text.slice(0, -1);
    },
    readAhead(): void {
      options();
      if (aheadPrefix === typing.text + typing.letter) return;
      aheadPrefix = typing.text + typing.letter;
      ahead = next(aheadPrefix);
    },
  };
  return typing;
}
