import { call, type Handheld } from '../../devices/virtual/handheld.ts';
import { replaceSettings } from './setup.ts';

/** As much of `hivecade.status()` as shows progress, in whichever game. */
export interface Status {
  game: string;
  dialog?: boolean;
  question?: boolean;
  letters?: string;
  found?: string[];
  bonus?: string[];
  hint?: string;
  ended?: boolean;
  date?: string | null;
  language?: string;
  number?: number;
  practice?: boolean;
  guesses?: string[];
  best?: number;
}

/** One Bee, one Wordle or one best score. */
interface Progress {
  /** The arguments of `hivecade.open` that lead to it. */
  place: [game: string, puzzle?: string];
  language?: string;
  words: string[];
  best: number;
}

/** How many of the last played each game must keep, whatever their state. */
const KEPT: Record<string, number> = { bee: 20, wordle: 5 };

function progressIn(status: Status): Progress | undefined {
  const { game, letters, found, bonus = [], hint, ended, language, number, date, practice, guesses, best } = status;
  if (letters && found) {
    const words = [...found, ...bonus, ...(ended ? ['(answers shown)'] : [])];
    // A hint goes once its word is found, but the Bee stays begun.
    if (hint || words.length) words.push('(begun)');
    return { place: [game, letters[0] + [...letters.slice(1)].sort().join('')], words, best: 0 };
  }
  if (number && guesses && !practice) return { place: [game, date ?? `${number}`], language, words: guesses, best: 0 };
  return best === undefined ? undefined : { place: [game], words: [], best };
}

const nameOf = ({ place, language }: Progress): string => [language, ...place].filter(Boolean).join(' ');

const covers = (now: Progress | undefined, before: Progress): boolean =>
  !!now && now.best >= before.best && before.words.every((word) => now.words.includes(word));

/** Notes every find, guess and best score that a player has seen, and throws when one has gone. */
export class ProgressLedger {
  /** How often something seen earlier was looked for. */
  checks = 0;
  /** The last seen comes last. */
  readonly #seen = new Map<string, Progress>();
  #unseen = 0;

  observe(status: Status): void {
    const now = progressIn(status);
    if (!now) return;
    const before = this.#seen.get(nameOf(now));
    if (before) this.#require(now, before);
    if (now.words.length || now.best) this.#note(now);
  }

  /** Looks for all of it on a handheld that it may change. After a confirmed question, what has gone is forgotten. */
  audit(spare: Handheld, wasConfirmed = false): void {
    for (const before of [...this.#seen.values()].reverse()) {
      if (!before.words.length && !before.best) continue;
      if (before.language) replaceSettings(spare, `settings|1|0||{"language":"${before.language}"}`);
      call(spare, 'open', ...before.place);
      const now = progressIn(call(spare, 'status'));
      if (wasConfirmed && !covers(now, before)) this.#seen.delete(nameOf(before));
      else this.#require(now, before);
    }
    // She may have agreed to see the answers of a Bee that is not in play, which then takes a place on the shelf.
    if (wasConfirmed) this.#note({ place: ['bee', `unseen ${this.#unseen++}`], words: [], best: 0 });
  }

  #note(progress: Progress): void {
    const [game] = progress.place;
    this.#seen.delete(nameOf(progress));
    this.#seen.set(nameOf(progress), progress);
    const ofGame = [...this.#seen.values()].filter(({ place }) => place[0] === game);
    if (ofGame.length > KEPT[game]) this.#seen.delete(nameOf(ofGame[0]));
  }

  #require(now: Progress | undefined, before: Progress): void {
    this.checks++;
    if (!covers(now, before))
      throw new Error(`Progress was lost: ${JSON.stringify(before)} became ${JSON.stringify(now)}`);
  }
}
