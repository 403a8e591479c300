import type { Host } from '../../../shell/game.ts';
import { question } from '../../../shell/question.ts';
import { t } from '../../../text.ts';
import { addToPast } from '../rules/past.ts';
import { type SavedGame, store } from '../rules/progress.ts';
import { newRound, type Round } from '../rules/rules.ts';

interface DailyPuzzle {
  number: number;
  day: number;
  answer: string;
  isFinished: boolean;
}

/** Shows a day's word. If she has not finished that puzzle it asks first, and the puzzle is then only practice. */
export function askForAnswer(
  host: Host,
  game: SavedGame,
  { number, day, answer, isFinished }: DailyPuzzle,
  back: () => void,
): void {
  const show = (): void => host.show(host.reader(t`Wordle`, t`The word was ${answer}.`, back));
  if (isFinished) {
    show();
    return;
  }
  function giveAway(): void {
    const { round, waiting } = game.progress;
    const marked = (other: Round): Round =>
      other.number === number ? Object.assign({}, other, { practice: true }) : other;
    if (waiting.concat(round).some((other) => other.number === number))
      store(game, Object.assign({}, game.progress, { round: marked(round), waiting: waiting.map(marked) }));
    addToPast(game, Object.assign(newRound(number, answer, false), { day }));
    show();
  }
  const text = t`Once you have seen it, that Wordle is only practice.`;
  host.show(
    question(
      host,
      t`Show the word?`,
      text,
      { label: t`Not yet`, choose: back },
      { label: t`Show it`, choose: giveAway },
    ),
  );
}
