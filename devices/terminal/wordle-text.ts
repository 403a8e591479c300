import { fromLetters } from '../../src/games/wordle/rules/letters.ts';
import { learn, type Mark, marksText, type Round, score } from '../../src/games/wordle/rules/rules.ts';
import { type Statistics, winPercent } from '../../src/games/wordle/rules/statistics.ts';
import type { Terminal } from './terminal.ts';

function paint({ colours }: Terminal, text: string, mark?: Mark): string {
  const ground = [String, colours.bgGray, colours.bgYellow, colours.bgGreen][mark ?? 0];
  return mark ? ground(colours.black(text)) : text;
}

export function guessText(terminal: Terminal, guess: string, answer: string): string {
  const marks = score(guess, answer);
  const letters = [...fromLetters(guess)];
  const tiles = terminal.colours.isColorSupported
    ? letters.map((letter, at) => paint(terminal, ` ${letter} `, marks[at]))
    : letters;
  return `${tiles.join('')}  ${marksText(marks)}`;
}

export function keyboardText(terminal: Terminal, rows: string[], { guesses, answer }: Round): string {
  const known: Record<string, Mark> = {};
  for (const guess of guesses) learn(known, guess, score(guess, answer));
  return rows
    .map(
      (row, indent) =>
        ' '.repeat(indent + 2) + [...row].map((key) => paint(terminal, fromLetters(key), known[key])).join(' '),
    )
    .join('\n');
}

export function reviewText({ guesses }: Round, counts: number[]): string {
  const steps = guesses.map((guess, index) => `  ${fromLetters(guess)} ${String(counts[index + 1]).padStart(5)}`);
  return [`Answers left, of ${counts[0]}:`, ...steps].join('\n');
}

export function statisticsText(statistics: Statistics): string {
  const { played, streak, bestStreak, wins } = statistics;
  const bars = wins.map(
    (count, index) => `  ${index + 1} ${'#'.repeat(Math.ceil((30 * count) / Math.max(1, ...wins)))} ${count}`,
  );
  return [`Played: ${played}  Won: ${winPercent(statistics)}%  Streak: ${streak}  Best: ${bestStreak}`, ...bars].join(
    '\n',
  );
}
