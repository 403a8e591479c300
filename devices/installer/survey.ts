import { fromCodes } from '../../src/games/bee/build/lists.ts';
import type { Gift } from '../../src/gift.ts';
import { packFile } from '../../src/languages.ts';
import type contents from '../agents/contents.ts';
import { GIFT_SECTORS } from '../kaluma/records.ts';
import { sendAgent, sentTexts } from './agent-client.ts';
import type { BoardConsole } from './board-console.ts';
import { installedGames } from './games.ts';
import { type About, aboutKnownRelease } from './install.ts';

export interface Survey {
  /** Missing if Hivecade does not start: it was never installed, or an update was cut short. */
  running?: About;
  /** The codes of its Wordle packs. */
  packs: string[];
  /** The ids of its games. */
  games: string[];
  hasMeanings: boolean;
  /** A field that is not there is empty. */
  gift: Gift;
}

const GIFT_FIELDS = Object.keys(GIFT_SECTORS) as (keyof Gift)[];

/** What a board holds, whether or not its program starts. It changes nothing, but restarts the program. */
export async function survey(board: BoardConsole): Promise<Survey> {
  await aboutKnownRelease(board);
  const call = await sendAgent<typeof contents>(board, 'contents');
  const held = await board.thenStart(async () => {
    const texts = sentTexts(board, await call('sendGift', [GIFT_FIELDS]));
    const files = await call('files', []);
    const gift = Object.fromEntries(GIFT_FIELDS.map((field, at) => [field, texts[at]])) as Record<keyof Gift, string>;
    return {
      gift: { ...gift, words: fromCodes(gift.words), firstBee: fromCodes(gift.firstBee) },
      packs: files.map((file) => file.replace(/^\w+-|\.\w+$/g, '')).filter((code, at) => files[at] === packFile(code)),
      hasMeanings: await call('hasMeanings', []),
    };
  });
  // Asked afresh, as a program that is half written over runs on until it is restarted.
  return { ...held, running: await aboutKnownRelease(board), games: await installedGames(board) };
}
