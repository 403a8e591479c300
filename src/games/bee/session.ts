import type { Random } from '../../random.ts';
import type { SaveStore } from '../../saves/store.ts';
import type { Dictionary } from './dictionary.ts';
import { setOf } from './letter-set.ts';
import { type Bee, createBee, isWon, judge, withGuess } from './puzzle.ts';
import { describe, type Verdict } from './rules.ts';

const SAVE_VERSION = 1;

/** Bees take turns in two saves, so one write both starts a Bee and keeps the one before it. */
const saveKey = (serial: number): string => `bee-${serial & 1}`;

export interface Outcome {
  verdict: Verdict;
  /** The guess added a word. */
  accepted: boolean;
  message: string;
}

/** A player's Bees, saved at every change. */
export interface Session {
  bee: Bee;
  previous(): Bee | undefined;
  /** Starts a random Bee, or the one with this code. If that is the one in progress, it goes on. */
  begin(code?: string): void;
  /** Generates the next random Bee ahead of time. */
  prepare(): void;
  /** Looks a word up ahead of its `guess`, changing nothing. */
  consider(text: string): void;
  guess(text: string): Outcome;
  save(): void;
}

/**
 * Resumes the last Bee. `wanted` is `'new'` or a code to begin instead. `recount` is the function from `answers.ts`,
 * which the handheld loads only when the dictionary has changed.
 */
export function openSession(
  dictionary: Dictionary,
  saves: SaveStore,
  random: Random,
  recount: (dictionary: Dictionary, bee: Bee) => Bee,
  wanted?: string,
): Session {
  const load = (serial: number): Bee | undefined => saves.load(saveKey(serial), SAVE_VERSION);

  function adopt(bee: Bee): void {
    saves.store(saveKey(bee.serial), SAVE_VERSION, bee, `${bee.count}/${bee.total}`, !isWon(bee));
    session.bee = bee;
  }

  let considered: { text: string; before: Bee; after: Bee; verdict: Verdict } | undefined;
  function consider(text: string): NonNullable<typeof considered> {
    const before = session.bee;
    if (considered && considered.text === text && considered.before === before) return considered;
    const word = text.trim().toLowerCase();
    const verdict = judge(dictionary, before, word);
    considered = { text, before, after: withGuess(before, word, verdict), verdict };
    return considered;
  }

  let upcoming: Bee | undefined;
  const create = (code: string): Bee => createBee(dictionary, code, session.bee ? session.bee.serial + 1 : 1);
  const [even, odd] = [load(0), load(1)];
  const saved = even && odd ? (even.serial > odd.serial ? even : odd) : even || odd;
  const session: Session = {
    bee: (saved && saved.stamp !== dictionary.stamp ? recount(dictionary, saved) : saved) as Bee,
    previous: () => load(session.bee.serial + 1),
    save: () => adopt(session.bee),
    begin(code?: string): void {
      const { bee } = session;
      const next = code === undefined ? upcoming || create(dictionary.randomCode(random)) : create(code);
      upcoming = undefined;
      const goesOn = bee && !isWon(bee) && next.code[0] === bee.code[0] && setOf(next.code) === setOf(bee.code);
      adopt(goesOn ? bee : next);
    },
    prepare(): void {
      upcoming = upcoming || create(dictionary.randomCode(random));
    },
    consider,
    guess(text: string): Outcome {
      const { before, after, verdict } = consider(text);
      considered = undefined;
      if (after !== before) adopt(after);
      return { verdict, accepted: after !== before, message: describe(verdict, after.score - before.score) };
    },
  };
  if (wanted !== undefined || !saved) session.begin(wanted === 'new' ? undefined : wanted);
  return session;
}
