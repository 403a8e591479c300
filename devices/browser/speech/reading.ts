import { Sign } from '../../../src/draw/characters.ts';
import type { Phrase } from '../../virtual/phrases.ts';
import { type GameStatus, isWordleOver } from '../status.ts';
import { interpret, isLoneLetter } from './screen.ts';
import type { Vocabulary } from './vocabulary.ts';
import { beeLetters, cursorLetter, labelText, spoken, wordleRows } from './wording.ts';

/** What a screen has to tell, from its texts and the game's status. */
export interface Reading {
  status: GameStatus;
  /** Changes when another screen comes, as against a change in this one. */
  identity: string;
  phrases: Phrase[];
  /** What a puzzle's status tells better than its tiles do: the Bee's letters, or Wordle's rows. */
  board: string[];
  /** Only where a word is being spelt. */
  typed?: string;
  chosen: string;
  chosenPhrases: Phrase[];
  /** Tells a move between two things of the same name. */
  cursorPlace: string;
  itemsAt?: number;
  labels: string[];
}

/** Wordle may draw a row of tiles as one text. */
const isRowOfTiles = ({ text }: Phrase): boolean => /^[\p{Lu} `]+$/u.test(text);

export function readScreen(all: Phrase[], status: GameStatus, words: Vocabulary): Reading {
  const { game, dialog, stage, letters, guesses, number, language, answer, found = [], bonus = [] } = status;
  const { phrases, chosen, labels } = interpret(all);
  const isPuzzle = !dialog && !!(letters || guesses);
  const finds = new Set([...found, ...bonus]);
  const isFinds = ({ text }: Phrase): boolean =>
    text.split(' ').every((word) => finds.has(word.replace(/\P{L}/gu, '')));
  // With quick keys, a letter of the hive has its code under it, in the same tile.
  const codes = phrases.filter(isLoneLetter).flatMap((letter) => {
    const code = letters && phrases.find(({ sending, line }) => sending === letter.sending && line > letter.line);
    return code ? [[letter, code]] : [];
  });
  const hive = codes.map(
    ([letter, code]) =>
      `${cursorLetter(letter.text, status, words)}: ${spoken({ ...code, text: [...code.text].join(' ') }, words)}`,
  );
  const isInStatus = (phrase: Phrase): boolean =>
    phrase.text === Sign.Left ||
    isLoneLetter(phrase) ||
    codes.some(([, code]) => code === phrase) ||
    (guesses ? isRowOfTiles(phrase) && phrase.text.toLowerCase() !== answer : isFinds(phrase));
  const name = (phrase: Phrase): string =>
    isPuzzle && isLoneLetter(phrase) ? cursorLetter(phrase.text, status, words) : spoken(phrase, words);
  return {
    status,
    identity: JSON.stringify([game, stage, letters, number, language, dialog && phrases[0]?.text]),
    phrases: isPuzzle ? phrases.filter((phrase) => !isInStatus(phrase)) : phrases,
    board: isPuzzle ? [hive.join('. ') || beeLetters(status, words), ...wordleRows(status, words)].filter(Boolean) : [],
    typed: isPuzzle && !isWordleOver(status) ? status.typed : undefined,
    chosen: codes.length ? '' : chosen.map(name).join(', '),
    chosenPhrases: chosen,
    cursorPlace: `${chosen[0]?.left} ${chosen[0]?.middle}`,
    itemsAt: chosen[0]?.left,
    labels: labels.map((label) => labelText(label, words, codes.length > 0)),
  };
}
