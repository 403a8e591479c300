import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { offeredEditions } from '../../scripts/build/editions.ts';
import { buildFirmware, buildParts } from '../../scripts/build/firmware.ts';
import { findGames } from '../../scripts/build/games.ts';
import { ENGLISH } from '../../scripts/build/translations.ts';
import { partsToProofread, proofread } from '../../scripts/pictures/proofread.ts';
import { watchTexts } from '../../scripts/pictures/text-faults.ts';
import { cached } from '../support/cached.ts';
import { DISPLAY_PACK, WAVESHARE } from '../support/firmware.ts';
import { findText } from '../support/glass.ts';
import { Player } from '../support/player.ts';
import { scratchFolder } from '../support/scratch.ts';

const test = suite('editions');

/** `npm run texts -- check` visits every screen in both sizes of text. */
const TIGHTEST = [
  [DISPLAY_PACK, false],
  [DISPLAY_PACK, true],
  [WAVESHARE, true],
];
const LONG = 'Beaucoup trop long pour une seule ligne de cet écran';
const FEW_TEXTS = { Help: 'État', 'Normal text': LONG, 'Large text': '«Œil» ça ô' };

const OWN_GAME = `import { capitals, fromFontCodes } from 'hivecade/src/draw/characters.ts';
  import { ownName } from 'hivecade/src/languages.ts';
  import { t } from 'hivecade/src/text.ts';
  const words = () => [capitals(ownName('fr')), ownName('pt'), t.list('0', '1').join(' ')].map(fromFontCodes);
  export default () => ({ start() {}, status: () => ({ words: words() }) });`;

/** A French firmware with Wordle, Snake and that game, and just those texts translated. */
const sample = cached(async () => {
  const games = (await findGames()).filter(({ id }) => id === 'wordle' || id === 'snake');
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.ts'), OWN_GAME);
  games.push({ id: 'own', folder, meta: { ...games[0].meta, assets: undefined } });
  const formsOf = (wording) => ENGLISH.formsOf(wording).map((form) => FEW_TEXTS[form] ?? form);
  return (await buildFirmware(DISPLAY_PACK, await buildParts(games, undefined, { edition: 'fr', formsOf }))).file;
});

test('the real runtime draws whole accents, in a tight bar too, and has its own Wordle', async () => {
  const player = new Player(new Emulator({ board: DISPLAY_PACK, program: await sample(), skipIdle: true })).wait(2000);
  const find = (text) => findText(player.picture, 240, text, {}, 'fr');
  assert.ok(find('«Œil» ça ô'));
  assert.is(player.call('about').edition, 'fr');
  assert.is(player.startWith({ largeText: true }).open('wordle').status.language, 'fr');
  player.open('snake').wait(300);
  assert.ok(find('État'));
  assert.equal(player.open('own').status.words, ['FRANÇAIS', 'Português', '0 1']);
});

test('the proofreader finds a text that is too long, and only that', async () => {
  const program = await sample();
  using watch = watchTexts('fr');
  const player = new Player(new MockHandheld({ board: DISPLAY_PACK, program })).wait(2000);
  assert.equal(watch.faultsOn(player.handheld.panel), [`"${LONG}" is clipped or covered`]);
  assert.equal(watch.faultsOn(player.tap('b').wait(200).handheld.panel), []);
});

for (const edition of offeredEditions().filter((code) => code !== 'en')) {
  test(`no text of the ${edition} edition is clipped or overlaps, on the smallest screen or the narrowest page`, async () => {
    const parts = await partsToProofread(edition);
    const all = [];
    for (const [board, largeText] of TIGHTEST) {
      await proofread(board, parts, { largeText }, (screen, faults) =>
        all.push(...faults.map((fault) => `${board.id}, ${largeText ? 'large, ' : ''}${screen}: ${fault}`)),
      );
    }
    assert.equal(all, []);
  });
}

test.run();
