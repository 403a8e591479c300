import { Colour } from '../../../src/draw/colours.ts';
import { type Phrase, readPhrases } from '../../virtual/phrases.ts';
import type { St7789 } from '../../virtual/st7789.ts';
import { type GameStatus, isArcadeRound, isWordleOver } from '../status.ts';
import { interpret, isLoneLetter } from './screen.ts';
import { VOCABULARY as WORDS } from './vocabulary.ts';
import { beeLetters, cursorLetter, labelText, prose, sentences, spelt, spoken, wordleRows } from './wording.ts';

export type Act = 'typing' | 'buttons';

/** A screen, in words. */
interface Reading {
  status: GameStatus;
  /** Changes when another screen comes, as against a change in this one. */
  identity: string;
  phrases: Phrase[];
  /** What the games tell better than their tiles do: the Bee's letters, or Wordle's rows. */
  board: string[];
  typed?: string;
  chosen: string;
  /** Tells a move between two things of the same name. */
  cursorPlace: string;
  labels: string[];
  itemsAt?: number;
}

/** Tiles have single capitals, or a row of them drawn as one text. */
const isTiles = (phrase: Phrase): boolean => isLoneLetter(phrase) || /^\p{Lu}( ?\p{Lu})*$/u.test(spoken(phrase));

function read(panel: St7789, status: GameStatus): Reading {
  const { game, dialog, stage, letters, number, language, answer, found = [], bonus = [] } = status;
  const { phrases, chosen, labels } = interpret(readPhrases(panel));
  const board = dialog ? [] : [beeLetters(status), ...wordleRows(status)].filter(Boolean);
  const isPuzzle = !dialog && !!(letters || status.guesses);
  const finds = new Set([...found, ...bonus]);
  const isFinds = ({ text }: Phrase): boolean => text.split(' ').every((word) => finds.has(word.replace(/\W/g, '')));
  const isTold = (phrase: Phrase): boolean =>
    (isLoneLetter(phrase) ||
      (!letters && isTiles(phrase) && phrase.text.toLowerCase() !== answer) ||
      isFinds(phrase)) &&
    isPuzzle;
  const cursor = chosen.map((phrase) =>
    isLoneLetter(phrase) && isPuzzle ? cursorLetter(phrase.text, status) : spoken(phrase),
  );
  const field = phrases
    .flatMap((phrase) => (isLoneLetter(phrase) && phrase.ground === Colour.Bar ? phrase.text : []))
    .join('');
  return {
    status,
    identity: JSON.stringify([game, stage, letters, number, language, dialog && phrases[0]?.text]),
    phrases: phrases.filter((phrase) => !isTold(phrase)),
    board,
    typed: isPuzzle && !isWordleOver(status) ? (status.typed ?? field) : undefined,
    chosen: cursor.join(', '),
    cursorPlace: `${chosen[0]?.left} ${chosen[0]?.middle}`,
    labels: labels.map(labelText),
    itemsAt: chosen[0]?.left,
  };
}

const buttons = (labels: string[]): string => (labels.length ? `${WORDS.buttons}: ${labels.join('. ')}` : '');

function describe({ phrases, itemsAt, board, typed, chosen, labels }: Reading, hasLabels: boolean): string {
  return sentences([
    ...prose(phrases, itemsAt),
    ...board,
    typed ? `${WORDS.typed}: ${spelt(typed)}` : '',
    chosen && `${WORDS.chosen}: ${chosen}`,
    hasLabels ? buttons(labels) : '',
  ]);
}

function typingNews(before = '', now = ''): string {
  if (now.startsWith(before)) return now === before ? '' : `${WORDS.typed}: ${spelt(now.slice(before.length))}`;
  if (before.startsWith(now)) return `${WORDS.deleted}: ${spelt(before.slice(now.length))}`;
  return `${WORDS.typed}: ${spelt(now)}`;
}

const isSame = (one: Phrase, other: Phrase): boolean => one.text === other.text && one.middle === other.middle;

/** Tells a screen whole when it comes, and after that only what changes in it. */
export class Narrator {
  #last?: Reading;
  /** The texts of this screen that have been said. */
  #heard = new Set<string>();

  /** All that the screen says. */
  get description(): string {
    return this.#last ? describe(this.#last, true) : '';
  }

  /** Returns what there is to say since the last look. `act` is what the player has done since, if anything. */
  look(panel: St7789, status: GameStatus, act?: Act): string {
    const before = this.#last;
    const now = read(panel, status);
    this.#last = now;
    const isNewScreen = now.identity !== before?.identity;
    if (isNewScreen) this.#heard.clear();
    let news = '';
    if (!before || isNewScreen) news = describe(now, now.labels.join() !== before?.labels.join());
    // A score that runs up would never let the voice rest.
    else if (!isArcadeRound(status)) news = this.#changes(before, now, act);
    for (const { text } of now.phrases) this.#heard.add(text);
    return news;
  }

  #changes(before: Reading, now: Reading, act?: Act): string {
    const rows = now.board.filter((row) => !before.board.includes(row));
    const hasPlayed = rows.length > 0 || now.status.score !== before.status.score;
    const typing = hasPlayed ? '' : typingNews(before.typed, now.typed);
    const hasMoved = now.chosen !== before.chosen || now.cursorPlace !== before.cursorPlace;
    const added = now.phrases.filter((phrase) => !before.phrases.some((other) => isSame(phrase, other)));
    const redrawn = now.phrases.filter(({ sending }) => !before.phrases.some((other) => other.sending === sending));

    // A verdict is said each time that it is earned. A prompt that comes back after one is not.
    const isAnswer = !!act && (hasPlayed || !(typing || hasMoved));
    let phrases = added.filter(({ text }) => isAnswer || now.status.dialog || !this.#heard.has(text));
    if (isAnswer && !added.length && !hasPlayed) phrases = redrawn;
    const texts = prose(phrases, now.itemsAt).filter((text) => !(hasMoved && text === now.chosen));
    const news = [...rows, typing, ...texts].filter(Boolean);
    // Someone who types the letters has no use for the cursor, which follows them, or for the buttons.
    if (act === 'typing' && now.typed !== undefined) return sentences(news);

    const cursor = hasMoved && now.chosen ? (news.length ? `${WORDS.chosen}: ` : '') + now.chosen : '';
    return sentences([...news, cursor, buttons(now.labels.filter((label) => !before.labels.includes(label)))]);
  }
}
