import { recordValue } from '../../src/saves/record.ts';
import { gameOf, summaryOf } from '../../src/saves/store.ts';
import { SETTINGS_KEY } from '../../src/shell/settings/settings.ts';
import { counted } from '../setup/elements.ts';

/** The parts of a word game's saves that say how much has been played. */
interface Played {
  totals?: { played?: number; words?: number };
  count?: number;
  bonus?: number;
  practice?: boolean;
  statistics?: { played?: number };
}

const ACTION_GAMES = ['pong', 'snake', 'memory', 'invaders'];

/** A line for each game, by which she can tell two sets of saves apart. */
export function describeSaves(records: string[]): string[] {
  const savesOf = (game: string): string[] => records.filter((record) => gameOf(summaryOf(record).key) === game);
  const sum = (game: string, count: (save: Played) => number | undefined): number =>
    savesOf(game).reduce((total, record) => total + (Number(count(recordValue<Played | null>(record) ?? {})) || 0), 0);
  // A Bee has a save of its own while it is on the shelf, and is added to the totals when it leaves.
  const bees = sum('bee', ({ totals, count, practice }) => totals?.played ?? +(count !== undefined && !practice));
  const words = sum(
    'bee',
    ({ totals, count = 0, bonus = 0, practice }) => totals?.words ?? (practice ? 0 : count + bonus),
  );
  const wordles = counted(
    sum('wordle', ({ statistics }) => statistics?.played),
    'puzzle',
  );
  const lines = [
    ['bee', `Spelling Bee: ${counted(words, 'word')} found in ${counted(bees, 'puzzle')}`],
    ['wordle', `Wordle: ${wordles} finished`],
    ...ACTION_GAMES.map((game) => [game, `${game[0].toUpperCase()}${game.slice(1)}: a best score`]),
    [SETTINGS_KEY, 'The settings'],
  ].flatMap(([game, line]) => (savesOf(game).length ? line : []));
  if (lines.length) return lines;
  return [records.length ? counted(records.length, 'other save') : 'Nothing'];
}
