import { assetOf } from '../../src/asset.ts';
import { Day } from '../../src/daily/dates.ts';
import { missingWords } from '../../src/games/bee/rules/answers.ts';
import { openSession } from '../../src/games/bee/rules/begin.ts';
import { openDictionary } from '../../src/games/bee/rules/dictionary.ts';
import { judge, MOST_BONUS_WORDS } from '../../src/games/bee/rules/guess.ts';
import { saveBee } from '../../src/games/bee/rules/session.ts';
import { SHELF_SIZE } from '../../src/games/bee/rules/shelf.ts';
import { guess, keep } from '../../src/games/wordle/rules/moves.ts';
import { loadGame } from '../../src/games/wordle/rules/progress.ts';
import { begin, MAX_WAITING } from '../../src/games/wordle/rules/rounds.ts';
import { Size } from '../../src/games/wordle/rules/rules.ts';
import { openWordList } from '../../src/games/wordle/rules/word-list.ts';
import { createRandom } from '../../src/random.ts';
import { createSaveStore } from '../../src/saves/store.ts';
import { createTextRecords } from '../../src/saves/text-records.ts';
import { DEFAULT_SETTINGS } from '../../src/shell/settings/settings.ts';
import type { Parts } from '../build/firmware.ts';
import { beeWords, LARGEST_BEE } from '../pictures/bee-tour.ts';

/** The Bees with the most words after the very largest. */
const NEXT_LARGEST = (
  'eadprst eadnrst eadirst eadlrst eacdrst edinrst eadhrst saeoprt saelprt eachrst ' +
  'eadmrst eainrst saeiprt aelprst eailrst saeilrt eaiprst eaclrst saeinrt eaoprst'
).split(' ');

/** The Bee in play has room for so many more bonus words. */
const BONUS_WORDS_LEFT = 30;

export interface LargeSaves {
  /** The last written first. */
  records: string[];
  /** The one required word of the Bee in play that is still to find, and some bonus words. */
  lastWord: string;
  bonusWords: string[];
}

/** A shelf of the Bees with the most words, each with one left. The one in play has nearly all the bonus words it takes. */
export function largestBees(parts: Parts, count = SHELF_SIZE): LargeSaves {
  const large: LargeSaves = { records: [], lastWord: '', bonusWords: [] };
  const dictionary = openDictionary(assetOf(parts.assets.get('bee/words') as Uint8Array));
  const records = createTextRecords([], (texts) => Object.assign(large, { records: texts }));
  const setup = {
    dictionary,
    language: 'en',
    saves: createSaveStore(records, console.warn),
    random: createRandom(1),
    settings: DEFAULT_SETTINGS,
  };
  const bonus = beeWords(LARGEST_BEE, true).slice(0, MOST_BONUS_WORDS);
  large.bonusWords = bonus.splice(0, BONUS_WORDS_LEFT);
  for (const code of [...NEXT_LARGEST.slice(0, count - 1), LARGEST_BEE]) {
    const session = openSession(setup, code);
    const [lastWord, ...words] = missingWords(dictionary, session.bee).concat(code === LARGEST_BEE ? bonus : []);
    saveBee(
      session,
      words.reduce((bee, word) => judge(dictionary, bee, word).bee, session.bee),
    );
    large.lastWord = lastWord;
  }
  return large;
}

/** The save of a language with as many Wordles waiting as there may be. Each has five guesses, and its answer typed. */
export function largestWordle(code: string, pack: Uint8Array): string[] {
  let texts: string[] = [];
  const records = createTextRecords([], (written) => {
    texts = written;
  });
  const saves = createSaveStore(records, console.warn);
  const words = Object.assign(openWordList(assetOf(pack)), { code });
  const game = loadGame(words, `wordle-${code}`, saves, createRandom(1));
  for (let number = 0; number <= MAX_WAITING; number++) {
    if (number) begin(game, { number }, () => Day.Launch);
    for (let row = 1; row < Size.Guesses; row++) guess(game, words.answer(100 * row + number));
    keep(game, game.progress.round.answer);
  }
  return texts;
}
