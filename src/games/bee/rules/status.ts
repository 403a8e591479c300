import { dateText } from '../../../daily/dates.ts';
import { fromFontCodes } from '../../../draw/characters.ts';
import { goalText, inFull, rankName } from '../text.ts';
import { fromLetters } from './alphabet.ts';
import { findsOf } from './finds.ts';
import { hintedWord } from './hints.ts';
import type { Session } from './session.ts';
import { codeOf, shelved } from './shelf.ts';
import { type Statistics, statisticsOf } from './statistics.ts';

/** A Bee as the REPL, the page and the terminal see it. */
export interface Status {
  language: string;
  letters: string;
  /** Of a daily Bee. */
  date: string | null;
  practice: boolean;
  found: string[];
  bonus: string[];
  pangrams: number;
  total: number;
  score: number;
  points: number;
  rank: string;
  goal: string;
  hasPangram: boolean;
  ended: boolean;
  hint: string;
  shelf: string[];
  statistics: Statistics;
}

export function statusOf(session: Session): Status {
  const { bee, player, language } = session;
  const written = (letters: string): string => fromLetters(letters, language);
  const statistics = statisticsOf(player.totals, bee);
  statistics.longest = written(statistics.longest);
  return {
    language,
    letters: written(bee.code),
    date: bee.day === undefined ? null : dateText(bee.day),
    practice: !!bee.practice,
    found: findsOf(bee, false).map(written),
    bonus: findsOf(bee, true).map(written),
    pangrams: bee.pangrams,
    total: bee.total,
    score: bee.score,
    points: bee.points,
    rank: fromFontCodes(rankName(bee.rank)),
    goal: fromFontCodes(inFull(goalText(bee))),
    hasPangram: !!bee.buzzword,
    ended: bee.ended,
    hint: written(hintedWord(bee)).toUpperCase(),
    shelf: shelved(session).map((save) => written(codeOf(session, save))),
    statistics,
  };
}
