import { FlashChip } from '../../devices/virtual/flash-chip.ts';
import { BEST_SAVE } from '../../src/arcade/saves.ts';
import { assetOf } from '../../src/asset.ts';
import { Day } from '../../src/daily/dates.ts';
import { missingWords } from '../../src/games/bee/rules/answers.ts';
import { openSession as openBee } from '../../src/games/bee/rules/begin.ts';
import { openDictionary } from '../../src/games/bee/rules/dictionary.ts';
import { judge } from '../../src/games/bee/rules/guess.ts';
import { saveBee, savePlayer } from '../../src/games/bee/rules/session.ts';
import { shelve } from '../../src/games/bee/rules/shelf.ts';
import { guess, keep } from '../../src/games/wordle/rules/moves.ts';
import { loadGame } from '../../src/games/wordle/rules/progress.ts';
import { begin } from '../../src/games/wordle/rules/rounds.ts';
import { openWordList } from '../../src/games/wordle/rules/word-list.ts';
import { LANGUAGE_NAMES } from '../../src/languages.ts';
import { createRandom } from '../../src/random.ts';
import { BOOT_KEY, BOOT_SAVE } from '../../src/shell/boot-save.ts';
import { DEFAULT_SETTINGS } from '../../src/shell/settings/settings.ts';
import { savesOn } from './save-area.ts';
import type { Setup } from './setup.ts';

const RATED_CYCLES = 100_000;
const POWER_ONS_A_DAY = 20;
const BEE_WORDS_A_SITTING = 15;

export interface Wear {
  /** Erases of the most-worn sector. */
  erases: number;
  years: number;
}

/**
 * The games' own sessions on the journal. At each power-on the player finds Bee words, plays a whole Wordle, in each
 * language in turn, and sets a best score.
 */
export function wearOver(days: number, { parts, seed }: Setup): Wear {
  const chip = new FlashChip();
  const random = createRandom(seed);
  const dictionary = openDictionary(assetOf(parts.assets.get('bee/words') as Uint8Array));
  const english = openWordList(assetOf(parts.assets.get('wordle/words') as Uint8Array));
  const codes = Object.keys(LANGUAGE_NAMES);
  for (let sitting = 0; sitting < days * POWER_ONS_A_DAY; sitting++) {
    const { tidy, store: saves } = savesOn(chip);
    for (const mark of [1, 0]) saves.store(BOOT_KEY, BOOT_SAVE, mark);
    const setup = { dictionary, language: 'en', saves, random, settings: DEFAULT_SETTINGS };
    const resumed = openBee(setup);
    savePlayer(resumed, {});
    const session = resumed.bee.count === resumed.bee.total ? openBee(setup, 'new') : resumed;
    for (const word of missingWords(dictionary, session.bee).slice(0, BEE_WORDS_A_SITTING))
      saveBee(session, judge(dictionary, session.bee, word).bee);
    shelve(session);
    const code = codes[sitting % codes.length];
    const wordle = loadGame({ ...english, code }, `wordle-${code}`, saves, random);
    begin(wordle, {}, () => Day.Launch);
    for (let row = 1; row <= 6; row++) {
      const word = english.answer(1 + random.below(english.answerCount));
      for (let typed = 1; typed <= word.length; typed++) keep(wordle, word.slice(0, typed));
      guess(wordle, word);
    }
    saves.store('snake', BEST_SAVE, sitting, `Best ${sitting}`);
    tidy();
  }
  const erases = Math.max(...chip.erases.values());
  return { erases, years: Math.floor((RATED_CYCLES * days) / 365 / erases) };
}
