import { type Phrase, readPhrases } from '../../virtual/phrases.ts';
import type { St7789 } from '../../virtual/st7789.ts';
import type { SiteEdition } from '../site.ts';
import { type GameStatus, isArcadeRound } from '../status.ts';
import { type Reading, readScreen } from './reading.ts';
import { VOCABULARIES, type Vocabulary } from './vocabulary.ts';
import { prose, sentences, spelt } from './wording.ts';

export type Act = 'typing' | 'buttons';

const isSame = (one: Phrase, other: Phrase): boolean => one.text === other.text && one.middle === other.middle;

/** Tells a screen whole when it comes, and after that only what changes in it. */
export class Narrator {
  readonly edition: SiteEdition;
  readonly #words: Vocabulary;
  /** The texts of this screen that have been said. */
  readonly #heard = new Set<string>();
  #last?: Reading;

  constructor(edition: SiteEdition) {
    this.edition = edition;
    this.#words = VOCABULARIES[edition.code];
  }

  /** All that the screen says. */
  get description(): string {
    return this.#last ? this.#describe(this.#last, this.#last.labels) : '';
  }

  /** Returns what there is to say since the last look. `act` is what the player has done since, if anything. */
  look(panel: St7789, status: GameStatus, act?: Act): string {
    const before = this.#last;
    const now = readScreen(readPhrases(panel, this.edition.characters), status, this.#words);
    let news = '';
    if (now.identity !== before?.identity) {
      this.#heard.clear();
      news = this.#describe(now, now.labels.join() === before?.labels.join() ? [] : now.labels);
    } else if (!isArcadeRound(status)) {
      // In a round, a score that runs up would never let the voice rest.
      news = this.#changes(before, now, act);
    }
    for (const { text } of now.phrases) this.#heard.add(text);
    this.#last = now;
    return news;
  }

  /** Such as "Typed: C", or nothing for no text. */
  #headed(heading: keyof Vocabulary, text: string): string {
    return text && `${this.#words[heading]}: ${text}`;
  }

  #describe({ phrases, itemsAt, board, typed = '', chosen }: Reading, labels: string[]): string {
    return sentences([
      ...prose(phrases, this.#words, itemsAt),
      ...board,
      this.#headed('typed', spelt(typed)),
      this.#headed('chosen', chosen),
      this.#headed('buttons', labels.join('. ')),
    ]);
  }

  #typing(before = '', now = ''): string {
    if (before.startsWith(now)) return this.#headed('deleted', spelt(before.slice(now.length)));
    return this.#headed('typed', spelt(now.startsWith(before) ? now.slice(before.length) : now));
  }

  #changes(before: Reading, now: Reading, act?: Act): string {
    const rows = now.board.filter((row) => !before.board.includes(row));
    const hasPlayed = rows.length > 0 || now.status.score !== before.status.score;
    const typing = hasPlayed ? '' : this.#typing(before.typed, now.typed);
    const hasMoved = now.chosen !== before.chosen || now.cursorPlace !== before.cursorPlace;
    const added = now.phrases.filter((phrase) => !before.phrases.some((other) => isSame(phrase, other)));
    const redrawn = now.phrases.filter(({ sending }) => !before.phrases.some((other) => other.sending === sending));

    // A verdict is said each time that it is earned. A prompt that comes back after one is not.
    const isAnswer = !!act && (hasPlayed || !(typing || hasMoved));
    let phrases = added.filter(({ text }) => isAnswer || now.status.dialog || !this.#heard.has(text));
    if (isAnswer && !added.length && !hasPlayed) phrases = redrawn;
    if (hasMoved) phrases = phrases.filter((phrase) => !now.chosenPhrases.includes(phrase));
    const texts = prose(phrases, this.#words, now.itemsAt);
    const news = [...rows, typing, ...texts].filter(Boolean);
    // Someone who types the letters has no use for the cursor, which follows them, or for the buttons.
    if (act === 'typing' && now.typed !== undefined) return sentences(news);

    if (hasMoved) news.push(news.length ? this.#headed('chosen', now.chosen) : now.chosen);
    const labels = now.labels.filter((label) => !before.labels.includes(label));
    return sentences([...news, this.#headed('buttons', labels.join('. '))]);
  }
}
