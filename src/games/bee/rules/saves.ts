import { expect, expectShape } from '../../../saves/shape.ts';
import type { SaveKind } from '../../../saves/store.ts';
import { toKeyLetters } from './alphabet.ts';
import { type Bee, blankBee, changed } from './bee.ts';
import { sortedCode } from './letters.ts';
import { Rank } from './scoring.ts';
import type { Totals } from './statistics.ts';

/** All that is kept beside the shelf's Bees, which have a save each. */
export interface Player {
  /** The codes of the Bee in play and of the one before. */
  code: string;
  previous: string;
  /** The Bee in play, until its first progress gives it a save of its own. */
  untouched?: Bee;
  totals: Totals;
  /** Where her decks start, how far each has been dealt, and the latest letters dealt. */
  seed: number;
  dealt: number[];
  recent: string;
  /** The first Bee of a gift, once it has been dealt. */
  gift: string;
  /** The lesson in the controls has been seen or skipped. A first find makes it needless too. */
  taught: boolean;
  /** The same for the lesson in quick keys, and whether the game has offered them. */
  knowsQuickKeys?: boolean;
  wasOffered?: boolean;
}

/** A language's other keys start with this one. */
export const playerKey = (language: string): string => (language === 'en' ? 'bee' : `bee-${language}`);

export const keyOf = (language: string, code: string): string =>
  `${playerKey(language)}-${toKeyLetters(sortedCode(code), language)}`;

export const pastKey = (language: string, number: number): string => `${playerKey(language)}-past${number}`;

/** Release 1.0 kept two Bees, which took turns under these keys. */
export const FIRST_RELEASE_KEYS = ['bee-0', 'bee-1'];

const isCount = (value: number): boolean => value >= 0 && value === (value | 0);

/** Version 1 had neither `day` nor `practice`. */
export const BEE_SAVE: SaveKind<Bee> = {
  version: 2,
  fresh: blankBee,
  read(raw: unknown): Bee {
    const bee = expectShape(raw, changed(blankBee(), { spellings: [''] }));
    expect(
      /^[^ -`]{7}$/.test(bee.code) &&
        isCount(bee.rank) &&
        isCount(bee.day ?? 0) &&
        bee.rank < Rank.Count &&
        bee.found.endsWith(' '),
    );
    return bee;
  },
};

/** As `past.ts` describes. */
export const PAST_SAVE: SaveKind<string> = { version: 1, fresh: () => '', read: (raw) => expectShape(raw, '') };

export const PLAYER_SAVE: SaveKind<Player> = {
  version: 1,
  fresh: () => ({
    code: '',
    previous: '',
    taught: false,
    totals: {
      played: 0,
      ranks: Array(Rank.Count).fill(0),
      words: 0,
      pangrams: 0,
      longest: '',
      geniuses: '',
      earlierRun: 0,
      bestRun: 0,
    },
    seed: 0,
    dealt: [0, 0, 0, 0, 0, 0],
    recent: '',
    gift: '',
  }),
  read(raw: unknown): Player {
    const player = expectShape(raw, PLAYER_SAVE.fresh());
    const { dealt, seed, totals } = player;
    expect(dealt.length === 6 && dealt.concat(seed).every(isCount) && totals.ranks.length === Rank.Count);
    if (player.untouched) BEE_SAVE.read(player.untouched, BEE_SAVE.version);
    return player;
  },
};
