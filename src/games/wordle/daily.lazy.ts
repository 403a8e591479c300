import type { Daily, Host } from '../../shell/game.ts';
import { t } from '../../text.ts';
import { dailyNumberIn } from './rules/daily.ts';
import { boardOf, isDayFinished, loadPast } from './rules/past.ts';
import { isOver, Size, stateOf } from './rules/rules.ts';
import { askForAnswer } from './screens/day-answer.lazy.ts';
import { chosenGame } from './screens/pack.lazy.ts';

export default function dailyWordle(host: Host, day: number): Daily {
  const game = chosenGame(host);
  const { round: current, waiting } = game.progress;
  const number = dailyNumberIn(game.words, day);
  const past = loadPast(game);
  const begun = waiting
    .concat(current)
    .find((other) => other.number === number && !other.practice && (other.day ?? day) === day);
  const isFinished = begun ? isOver(begun) : isDayFinished(game, past, day);
  const round = begun || (isFinished && boardOf(past, number));
  const count = round ? round.guesses.length : 0;
  let progress = count ? `${count}/${Size.Guesses}` : '';
  if (isFinished) progress = !round ? t`Done` : stateOf(round) === 'won' ? t`Won in ${count}\nIn ${count}` : t`Lost`;
  const answer = round ? round.answer : game.words.answer(number);
  return { progress, showAnswers: (back) => askForAnswer(host, game, { number, day, answer, isFinished }, back) };
}
