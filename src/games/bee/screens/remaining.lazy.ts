import { listMissing } from '../rules/answers.ts';
import type { Bee } from '../rules/bee.ts';
import type { Dictionary } from '../rules/dictionary.ts';
import { countHints, type HintCounts, noHints } from '../rules/hints.ts';

/** The words still to find. As an array, the largest Bee's would take much of the heap. */
export interface Remaining extends HintCounts {
  /** Each between spaces. */
  words: string;
}

export interface Listing {
  /** Lists a few more, and returns whether any are left. */
  step(): boolean;
  finish(): Remaining;
}

export function listRemaining(dictionary: Dictionary, bee: Bee): Listing {
  const remaining = Object.assign(noHints(), { words: ' ' });
  const next = listMissing(dictionary, bee);
  function step(): boolean {
    const words = next();
    if (!words) return false;
    countHints(remaining, words, bee.code);
    if (words.length) remaining.words += `${words.join(' ')} `;
    return true;
  }
  return {
    step,
    finish(): Remaining {
      while (step());
      return remaining;
    },
  };
}
