import { today } from '../../src/daily/local-date.ts';
import { withHardMode } from '../../src/games/wordle/rules/hard-mode.ts';
import { fromLetters, toLetters } from '../../src/games/wordle/rules/letters.ts';
import { faultOf, giveUp, guess } from '../../src/games/wordle/rules/moves.ts';
import { narrow } from '../../src/games/wordle/rules/narrowing.ts';
import { loadGame, type SavedGame, store } from '../../src/games/wordle/rules/progress.ts';
import { begin, readWanted } from '../../src/games/wordle/rules/rounds.ts';
import { hintText, isOver, newRound, type Round, Size, stateOf } from '../../src/games/wordle/rules/rules.ts';
import { saveKeyOf } from '../../src/games/wordle/rules/save-key.ts';
import { resultGrid } from '../../src/games/wordle/rules/share.ts';
import { statusOf } from '../../src/games/wordle/rules/status.ts';
import type { WordList } from '../../src/games/wordle/rules/word-list.ts';
import { languageName } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';
import type { Terminal } from './terminal.ts';
import { guessText, keyboardText, reviewText, statisticsText } from './wordle-text.ts';

export interface WordleOptions {
  hard: boolean;
  /** A date or a puzzle's number. */
  wanted?: string;
  /** Plays a finished puzzle as practice, and does not show its board. */
  again?: boolean;
  /** A round with a chosen answer is neither saved nor counted. */
  answer?: string;
  /** For an English answer. */
  meaningOf?(word: string): string | undefined;
}

const COMMANDS = 'Type a word, or -hint, -stats, -giveup or -quit.';

export async function playWordle(terminal: Terminal, words: WordList, options: WordleOptions): Promise<void> {
  const { print, random } = terminal;
  const transact = <Result>(turn: (game: SavedGame) => Result): Promise<Result> =>
    terminal.transact((saves) => turn(loadGame(words, saveKeyOf(words, saves), saves, random)));
  const statistics = (): Promise<string> => transact(({ progress }) => statisticsText(progress.statistics));

  function practice(text: string): Round {
    const answer = toLetters(text.trim(), words.alphabet);
    if (answer.length !== Size.Word || answer.includes('?')) throw refusal('--answer takes a word of five letters.');
    return newRound(0, answer, options.hard);
  }

  const resume = (): Promise<Round> =>
    transact((game) => {
      const { wanted, again } = options;
      if (wanted !== undefined || isOver(game.progress.round))
        begin(game, { ...readWanted(words, wanted ?? 'new'), again }, today);
      const state = stateOf(game.progress.round);
      if (state === 'starting') store(game, withHardMode(game.progress, options.hard));
      else if (state !== 'playing') print('You have finished this puzzle. To replay it as practice, add --again.');
      else if (options.hard && !game.progress.round.hard) print('This game began without hard mode, and goes on so.');
      return game.progress.round;
    });

  let round = options.answer === undefined ? await resume() : practice(options.answer);

  /** Makes a move in the saved round, which must still be the one on this screen. */
  const move = <Result>(make: (game: SavedGame) => Result): Promise<Result> =>
    transact((game) => {
      const saved = game.progress.round;
      if (saved.number !== round.number || saved.guesses.length !== round.guesses.length || isOver(saved)) {
        throw refusal('Another terminal has played on in this language. Start again to pick up from there.');
      }
      const result = make(game);
      round = game.progress.round;
      return result;
    });

  async function play(word: string): Promise<string | undefined> {
    if (round.number) return move((game) => guess(game, word));
    const fault = faultOf(words, round, word);
    if (!fault) round.guesses.push(word);
    return fault;
  }

  print(
    `Wordle: ${languageName(words.code)}${round.number ? ` #${round.number}` : ''}${round.hard ? ', hard mode' : ''}`,
  );
  if (round.practice) print('Practice: you have finished this puzzle before, so it does not count.');
  for (const earlier of round.guesses) print(guessText(terminal, earlier, round.answer));
  if (!isOver(round)) print(COMMANDS);
  let isAsking = false;
  for await (const line of isOver(round) ? [] : terminal.lines()) {
    const givesUp = isAsking && line === '-yes';
    isAsking = line === '-giveup';
    if (givesUp) round.number ? await move(giveUp) : Object.assign(round, { gaveUp: true });
    if (givesUp || line === '-quit') break;
    if (isAsking) print('Giving up counts as lost, and shows the word. Type -yes to do so.');
    else if (line === '-hint') print(hintText(narrow(words, round).counts()[round.guesses.length]));
    else if (line === '-stats') print(await statistics());
    else if (line.startsWith('-')) print(COMMANDS);
    else {
      const word = toLetters(line, words.alphabet);
      const fault = await play(word);
      print(fault ? fromLetters(fault) : guessText(terminal, word, round.answer));
      if (isOver(round)) break;
      if (!fault && terminal.colours.isColorSupported) print(keyboardText(terminal, words.keyboard, round));
    }
  }
  if (!isOver(round)) return;
  print(
    stateOf(round) === 'won'
      ? `You won in ${round.guesses.length}!`
      : `You lost. The word was ${fromLetters(round.answer)}.`,
  );
  const meaning = options.meaningOf?.(round.answer.toLowerCase());
  if (meaning) print(meaning);
  if (round.guesses.length) print(reviewText(round, narrow(words, round).counts()));
  if (round.number) print(await statistics());
  print(`\n${resultGrid(statusOf(round, words.code))}`);
}
