import { expect, expectShape } from '../../../saves/shape.ts';
import { type Bee, blankBee, changed, isPlayed } from './bee.ts';
import { BONUS_MARK } from './finds.ts';
import { sortedCode } from './letters.ts';
import { recount } from './recount.ts';
import { FIRST_RELEASE_KEYS } from './saves.ts';
import { Rank, rankByPoints } from './scoring.ts';
import { type Session, savePlayer, storeBee } from './session.ts';
import { withBee } from './statistics.ts';

/**
 * A Bee as release 1.0 saved it: `found` and `bonus` are two lists, with a space before each word. The result has no
 * stamp, so it will be counted afresh.
 */
export function readFirstRelease(raw: unknown): Bee {
  const example = { serial: 0, code: '', buzzword: '', total: 0, points: 0, count: 0, score: 0, bonus: '', found: '' };
  const { serial, code, buzzword, total, points, count, score, bonus, found } = expectShape(raw, example);
  expect(/^[a-z]{7}$/.test(code));
  const rank = count === total ? Rank.QueenBee : rankByPoints(score, points);
  const bonuses = bonus && `${bonus.slice(1).split(' ').join(`${BONUS_MARK} `)}${BONUS_MARK} `;
  return changed(blankBee(), { serial, code, buzzword, rank, found: `${found} ${bonuses}` });
}

/**
 * Moves the two Bees of release 1.0 onto the shelf. Their old saves go last, so after a power cut this starts over, or
 * has only those left to remove.
 */
export function migrate(session: Session): void {
  const { dictionary, saves } = session;
  const olds = FIRST_RELEASE_KEYS.map((key) => saves.load(key, { version: 1, fresh: blankBee, read: readFirstRelease }))
    .filter((bee) => bee.code)
    .sort((one, other) => one.serial - other.serial);
  // A won Bee could be started again.
  if (olds[1] && sortedCode(olds[0].code) === sortedCode(olds[1].code)) {
    const earlier = olds.shift() as Bee;
    olds[0] = changed(olds[0], {
      found: earlier.found + olds[0].found.slice(1),
      rank: Math.max(earlier.rank, olds[0].rank),
    });
  }
  if (olds.length && !session.player.code) {
    let { totals } = session.player;
    const bees = olds.map((old, index) => {
      const bee = changed(recount(dictionary, old), { serial: totals.played + 1 });
      if (isPlayed(bee)) storeBee(session, bee);
      if (index < olds.length - 1) totals = withBee(totals, bee, 1);
      return bee;
    });
    savePlayer(session, { totals, previous: bees[1] ? bees[0].code : '' }, bees.pop());
  }
  FIRST_RELEASE_KEYS.forEach((key) => void saves.remove(key));
}
