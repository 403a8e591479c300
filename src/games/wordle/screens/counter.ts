import { t } from '../../../text.ts';
import { startCounting } from './counting.lazy.ts';
import type { Message } from './message.ts';
import type { Play } from './play.ts';

/** Enough to count the answers of any of our languages. */
const STEPS_AT_ONCE = 21;
const MOST_ANSWERS_AT_ONCE = 2000;

/** For the hint and the review: how many answers fit after each guess. */
export interface Counter {
  /** Calls `tell` with the counts, now or when they are ready. A key pressed before then calls it off. */
  ask(tell: (counts: number[]) => void): void;
  /** Works towards an answer that has been asked for. */
  tick(): void;
  /** Does so many steps, and returns the counts once they are ready. */
  work(steps: number): number[] | undefined;
}

export function createCounter(play: Play, message: Message): Counter {
  const { game } = play;
  let begun: { guesses: string[]; goOn(steps: number): void } | undefined;
  let asker: ((counts: number[]) => void) | undefined;

  function ready(): number[] | undefined {
    const { counted } = play;
    return counted && counted.guesses === game.progress.round.guesses ? counted.counts : undefined;
  }

  function work(steps: number): number[] | undefined {
    const { guesses } = game.progress.round;
    if (ready()) return ready();
    if (!begun || begun.guesses !== guesses) begun = { guesses, goOn: startCounting(play) };
    begun.goOn(steps);
    if (ready()) begun = undefined;
    return ready();
  }

  function answer(steps: number): boolean {
    const tell = asker;
    const counts = work(steps);
    if (!counts || !tell) return false;
    asker = undefined;
    tell(counts);
    return true;
  }

  return {
    work,
    ask(tell): void {
      asker = tell;
      if (!answer(game.words.answerCount < MOST_ANSWERS_AT_ONCE ? STEPS_AT_ONCE : 1)) message.say(t`Counting`);
    },
    tick(): void {
      if (!message.ticks) asker = undefined;
      if (!asker) return;
      // The message stays for as long as the counting takes.
      message.ticks++;
      answer(1);
    },
  };
}
