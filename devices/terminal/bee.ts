import { todaysDate } from '../../src/daily/local-date.ts';
import { fromLetters, toLetters } from '../../src/games/bee/rules/alphabet.ts';
import { missingWords } from '../../src/games/bee/rules/answers.ts';
import { type Bee, hasProgress, isFinished } from '../../src/games/bee/rules/bee.ts';
import { begin, chooseBee, findBee, openSession, readCode } from '../../src/games/bee/rules/begin.ts';
import type { Dictionary } from '../../src/games/bee/rules/dictionary.ts';
import { judge } from '../../src/games/bee/rules/guess.ts';
import { withHint } from '../../src/games/bee/rules/hints.ts';
import { arrange, shuffle, sortedCode } from '../../src/games/bee/rules/letters.ts';
import { Rank } from '../../src/games/bee/rules/scoring.ts';
import { type Session, saveBee } from '../../src/games/bee/rules/session.ts';
import { resultText } from '../../src/games/bee/rules/share.ts';
import { codeOf, end, nextToLeave, shelve, shelved } from '../../src/games/bee/rules/shelf.ts';
import { statusOf } from '../../src/games/bee/rules/status.ts';
import { Length } from '../../src/games/bee/rules/word-format.ts';
import * as text from '../../src/games/bee/text.ts';
import { clueOf } from '../../src/meanings/clue.ts';
import { define } from '../../src/meanings/define.ts';
import type { LookUp } from '../../src/meanings/meanings.ts';
import { isRefusal, refusal } from '../../src/refusal.ts';
import type { SaveStore } from '../../src/saves/store.ts';
import type { Row } from '../../src/shell/pager.ts';
import { SETTINGS_KEY, SETTINGS_SAVE, type Settings } from '../../src/shell/settings/settings.ts';
import { answersText, boardText, gridText, tableLines, wordLines } from './bee-text.ts';
import type { Terminal } from './terminal.ts';

const COMMANDS = [
  'Type a word, or -shuffle, -grid, -hint, -clue, -cheat, -define WORD, -ranks, -stats, -share,',
  '-new, -daily, -play CODE, -undo, -shelf, -last, -answers, -letters, -length or -quit.',
].join('\n');

const settingsIn = (saves: SaveStore): Settings => saves.load(SETTINGS_KEY, SETTINGS_SAVE);

type Command = (session: Session, argument: string) => void;

export interface BeeOptions {
  dictionary: Dictionary;
  language: string;
  /** Opened only when one is asked for. Only English has any. */
  meanings?(): LookUp;
  /** `'new'`, a date or a puzzle's code. */
  wanted?: string;
}

export async function playBee(
  terminal: Terminal,
  { dictionary, language, meanings, wanted }: BeeOptions,
): Promise<void> {
  const { random, colours } = terminal;
  const print = (...lines: string[]): void => terminal.print(lines.join('\n'));
  const write = (letters: string): string => fromLetters(letters, language);
  let shownCode = '';
  let arranged = '';
  /** The code of the Bee whose answers the next line may agree to see. */
  let ending = '';

  function warnOfShelf(session: Session, bee: Bee): void {
    const leaving = hasProgress(bee) ? '' : nextToLeave(session);
    if (leaving) print(`The shelf is full: ${write(leaving)} will leave it to make room for this Bee.`);
  }

  function show(session: Session): void {
    const { bee } = session;
    if (bee.code !== shownCode) {
      shownCode = bee.code;
      arranged = arrange(bee.code);
      print(`Puzzle: ${write(bee.code)}`);
      if (bee.practice) print('Practice: you have played this Bee before, so it does not count.');
      if (!bee.buzzword) print(text.inFull(text.noPangramText()));
      warnOfShelf(session, bee);
    }
    print(boardText(bee, arranged, write, terminal));
    if (bee.count === bee.total) print(colours.yellow('Queen Bee! You found every word. Type -new for another.'));
  }

  /** A bad code or word is only a slip, unlike a failed save, which ends the game. */
  function attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return void print(colours.red(error.message));
    }
  }

  function play(session: Session, which: string): void {
    const choice = attempt(() => chooseBee(session, which));
    if (!choice) return;
    begin(session, choice);
    shelve(session);
    show(session);
  }

  function showAnswers(session: Session, code: string): void {
    const bee = findBee(session, code);
    print(answersText(bee, missingWords(dictionary, bee), write));
  }

  function lookUp(): LookUp {
    if (!meanings) throw refusal('Only English words have meanings.');
    return meanings();
  }

  function hint(session: Session, moreLetters: number): string {
    const missing = missingWords(dictionary, session.bee);
    if (!missing.length) {
      print('There is no word left to find.');
      return '';
    }
    saveBee(session, withHint(session.bee, ` ${missing.join(' ')} `, random, moreLetters));
    shelve(session);
    print(`Hint: ${statusOf(session).hint} (${session.bee.hint.length} letters)`);
    return session.bee.hint;
  }

  /** A command that shows a setting, or changes it to the value named. */
  function setting<Name extends keyof Settings>(
    option: Name,
    values: Settings[Name][],
    nameOf: (value: Settings[Name]) => string,
  ): Command {
    return ({ saves }, name) => {
      const names = values.map((value) => nameOf(value).toLowerCase());
      const settings = settingsIn(saves);
      if (names.includes(name)) {
        settings[option] = values[names.indexOf(name)];
        saves.store(SETTINGS_KEY, SETTINGS_SAVE, settings);
      } else {
        print(`Choose from: ${names.join(', ')}.`);
      }
      print(
        `New Bees: ${text.lettersName(settings.anyLetters)} letters, ${text.lengthName(settings.beeLength)} length.`,
      );
    };
  }

  const commands: Record<string, Command> = {
    '-shuffle'(session) {
      arranged = shuffle(arranged, random);
      show(session);
    },
    '-grid': ({ bee }) => print(gridText(missingWords(dictionary, bee), bee.code, write)),
    '-hint': (session) => hint(session, 1),
    '-clue'(session) {
      const meaningOf = attempt(lookUp);
      const word = meaningOf && hint(session, 0);
      if (!word) return;
      const meaning = meaningOf(word);
      print(meaning ? `Clue: ${clueOf(word, meaning)}` : 'This word has no clue.');
    },
    '-cheat': ({ bee }) =>
      print(
        bee.buzzword ? `Buzzword: ${write(bee.buzzword)}` : text.inFull(text.noPangramText()),
        'Words left:',
        ...wordLines(missingWords(dictionary, bee), write),
      ),
    '-define': (_, word) => attempt(() => print(define(lookUp(), word))),
    '-ranks': ({ bee }) => print(...tableLines(text.rankRows(bee))),
    '-share': (session) => print(resultText(statusOf(session))),
    '-stats'(session) {
      const { statistics } = statusOf(session);
      print(
        ...tableLines(text.statisticsRows(statistics, statistics.longest)),
        'Bees that reached:',
        ...tableLines(text.reachedRows(statistics)),
      );
    },
    '-new': (session) => play(session, 'new'),
    '-daily': (session) => play(session, todaysDate()),
    '-play': play,
    '-undo'(session) {
      if (session.player.previous) play(session, 'undo');
      else print('There is no earlier Bee.');
    },
    '-shelf'(session) {
      const rows = shelved(session).map(
        (save): Row => [write(codeOf(session, save)), save.note + (save.resume ? '' : ', finished')],
      );
      print(...(rows.length ? tableLines(rows) : ['The shelf is empty.']));
    },
    '-last'(session) {
      const last = shelved(session).find((save) => codeOf(session, save) !== sortedCode(session.bee.code));
      const code = last ? codeOf(session, last) : session.player.previous;
      if (code) showAnswers(session, code);
      else print('There is no earlier Bee.');
    },
    '-answers'(session, argument) {
      const bee = attempt(() => (argument ? findBee(session, readCode(session, argument)) : session.bee));
      if (!bee) return;
      if (isFinished(bee)) return showAnswers(session, bee.code);
      ending = bee.code;
      warnOfShelf(session, bee);
      print(`${text.endQuestion(write(bee.code))} Type -yes to see them.`);
    },
    '-letters': setting('anyLetters', [false, true], text.lettersName),
    '-length': setting('beeLength', [Length.Short, Length.Regular, Length.Long], text.lengthName),
  };

  function guess(session: Session, word: string): void {
    const before = session.bee;
    const outcome = judge(dictionary, before, word);
    const { bee, points } = outcome;
    if (points) saveBee(session, bee);
    print((points ? colours.green : colours.red)(text.inFull(text.verdictText(outcome))));
    if (!points) return;
    shelve(session);
    if (bee.rank > before.rank && bee.rank < Rank.QueenBee)
      print(colours.yellow(bee.rank === Rank.Genius ? '*** Genius! ***' : `New rank: ${text.rankName(bee.rank)}`));
    show(session);
  }

  function turn(session: Session, line: string): void {
    const [name, ...words] = line.split(/\s+/);
    const asked = ending;
    ending = '';
    if (session.bee.code !== shownCode) {
      print('Another terminal has started a new Bee, so that line was not played.');
      show(session);
    } else if (asked && line === '-yes') {
      end(session, findBee(session, asked));
      showAnswers(session, asked);
    } else if (!line.startsWith('-')) {
      guess(session, toLetters(line, language));
    } else if (Object.hasOwn(commands, name)) {
      commands[name](session, words.join(''));
    } else {
      print(COMMANDS);
    }
  }

  const open = (saves: SaveStore, code?: string): Session =>
    openSession({ dictionary, language, saves, random, settings: settingsIn(saves) }, code);
  await terminal.transact((saves) => {
    const session = open(saves, wanted);
    shelve(session);
    show(session);
  });
  print(COMMANDS);
  for await (const line of terminal.lines()) {
    if (line === '-quit') break;
    await terminal.transact((saves) => turn(open(saves), line));
  }
}
