import type { Board } from '../../devices/boards/board.ts';
import { storeRecords } from '../../devices/flash-image/records.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import type { St7789 } from '../../devices/virtual/st7789.ts';
import type { Edition } from '../../src/edition.ts';
import beeMeta from '../../src/games/bee/meta.ts';
import { packFile } from '../../src/languages.ts';
import type { Settings } from '../../src/shell/settings/settings.ts';
import { buildFirmware, buildParts, type Parts } from '../build/firmware.ts';
import { findGames } from '../build/games.ts';
import { buildMeanings } from '../build/meanings.ts';
import { buildPack } from '../build/packs.ts';
import { readDictionary } from '../root.ts';
import { longTour } from './long-tour.ts';
import { watchTexts } from './text-faults.ts';
import { tour } from './tour.ts';

/**
 * Visits every screen of an edition on the mock runtime, and tells `visit` what is wrong with its texts. A tour that
 * cannot go on, as when a font lacks a letter, is a fault of the last screen.
 */
export async function proofread(
  board: Board,
  parts: Parts,
  look: Partial<Settings>,
  visit: (screen: string, faults: string[], panel: St7789) => void,
): Promise<void> {
  const { file } = await buildFirmware(board, parts);
  using watch = watchTexts(parts.edition);
  const handheld = new MockHandheld({ board, program: file });
  if (parts.edition === 'en') storeRecords(handheld.flash, { meanings: buildMeanings() });
  else handheld.putFile(`/${packFile('en')}`, buildPack('en'));
  let last = '';
  function see(screen: string): void {
    // The shell reports an exception on the console, and goes on.
    const errors = handheld.console.match(/^hivecade: \w+: \w+Error.*/gm) ?? [];
    handheld.console = '';
    visit(screen, [...errors, ...watch.faultsOn(handheld.panel)], handheld.panel);
    last = screen;
  }
  handheld.run(1200);
  see('first-start');
  for (const part of [tour, longTour]) {
    try {
      part(handheld, look, see);
    } catch (error) {
      visit(`after-${last}`, [`The tour stopped: ${error}`], handheld.panel);
    }
  }
}

let englishBee: Record<string, Uint8Array> | undefined;

/** An edition with the English Bee, whose words the tours play. That also spares the packing of its own. */
export async function partsToProofread(edition: Edition): Promise<Parts> {
  const assets = (): Record<string, Uint8Array> => (englishBee ??= beeMeta.assets(readDictionary));
  const games = (await findGames()).map((game) =>
    game.id === 'bee' ? { ...game, meta: { ...game.meta, assets } } : game,
  );
  return buildParts(games, undefined, edition);
}
