import type { Board } from '../../devices/boards/board.ts';
import { BOARDS } from '../../devices/boards/boards.ts';
import { roleOf } from '../../devices/boards/controls.ts';
import { keyPins } from '../../devices/virtual/wiring.ts';
import { assetOf } from '../../src/asset.ts';
import beeMeta from '../../src/games/bee/meta.ts';
import { missingWords } from '../../src/games/bee/rules/answers.ts';
import { openSession } from '../../src/games/bee/rules/begin.ts';
import { openDictionary } from '../../src/games/bee/rules/dictionary.ts';
import { codesFor } from '../../src/games/bee/rules/key-codes.ts';
import { arrange, KEY_PLACE } from '../../src/games/bee/rules/letters.ts';
import { Limit } from '../../src/games/bee/rules/scoring.ts';
import type { Key } from '../../src/input/keys.ts';
import { createRandom } from '../../src/random.ts';
import { createSaveStore } from '../../src/saves/store.ts';
import { createTextRecords } from '../../src/saves/text-records.ts';
import { DEFAULT_SETTINGS } from '../../src/shell/settings/settings.ts';
import { readDictionary } from '../root.ts';

/** A Bee's required words, each as the places of its letters in the hive. */
type Spellings = number[][];

/** The mean presses of a required word, Enter included. A hold is one press. */
export interface Presses {
  board: string;
  cursor: number;
  cursorWithoutHolds: number;
  quickKeys: number;
  quickKeysWithoutHolds: number;
  /** For quick keys. */
  target: number;
}

/** Without holds, Enter and Clear follow the letters, both for the cursor and among the codes. */
const ENTER = Limit.Letters;
/** Where up or down leads from each place of the honeycomb, after a move sideways. Its rows go round. */
const ACROSS_ROWS = [
  [2, 5],
  [3, 6],
  [0, 5],
  [1, 6],
  [1, 6],
  [0, 2],
  [1, 3],
  [1, 4],
  [1, 4],
];

function dealBees(count: number): Spellings[] {
  const dictionary = openDictionary(assetOf(beeMeta.assets(readDictionary).words));
  const saves = createSaveStore(
    createTextRecords([], () => {}),
    console.warn,
  );
  const setup = { dictionary, language: 'en', saves, random: createRandom(1), settings: DEFAULT_SETTINGS };
  return Array.from({ length: count }, () => {
    const { bee } = openSession(setup, 'new');
    const hive = arrange(bee.code);
    return missingWords(dictionary, bee).map((word) => [...word].map((letter) => hive.indexOf(letter)));
  });
}

function fewestMoves(from: number, to: number, stops: number, hasRows: boolean): number {
  let reached = [from];
  let moves = 0;
  for (; !reached.includes(to); moves++)
    reached = reached.flatMap((at) => [
      (at + 1) % stops,
      (at + stops - 1) % stops,
      ...(hasRows ? ACROSS_ROWS[at] : []),
    ]);
  return moves;
}

/** The cursor takes the shortest way, and starts each word where the last one left it. */
function cursorPresses(words: Spellings, holds: boolean, hasRows: boolean): number {
  const chosen = words.flatMap((word) => (holds ? word : [...word, ENTER]));
  const stops = holds ? Limit.Letters : Limit.Letters + 2;
  const moves = chosen.map((place, at) => fewestMoves(chosen[at - 1] ?? KEY_PLACE, place, stops, hasRows));
  return sum(moves) + chosen.length + (holds ? words.length : 0);
}

function quickKeyPresses(words: Spellings, codes: string[]): number {
  const lengths = codes.map((code) => code.split(' ').length);
  return sum(words.flat().map((place) => lengths[place])) + words.length * (lengths[ENTER] ?? 1);
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Counts over Bees as they are dealt by default, with no shuffle, no slip and no word brought back. */
export function countPresses(beeCount = 500, boards: Board[] = BOARDS): Presses[] {
  const bees = dealBees(beeCount);
  const mean = (pressesFor: (words: Spellings) => number): number => sum(bees.map(pressesFor)) / bees.flat().length;
  return boards.map((board) => {
    const keys = (Object.keys(keyPins(board)) as Key[]).map((key) => roleOf(key, board, false));
    const isComb = board.screen.height >= 240;
    const byCursor = (holds: boolean): number =>
      mean((words) => cursorPresses(words, holds, isComb && keys.includes('up')));
    const byCodes = (holds: boolean): number => mean((words) => quickKeyPresses(words, codesFor(keys, holds, isComb)));
    return {
      board: board.id,
      cursor: byCursor(true),
      cursorWithoutHolds: byCursor(false),
      quickKeys: byCodes(true),
      quickKeysWithoutHolds: byCodes(false),
      target: board.joystick ? 8 : 10.5,
    };
  });
}
