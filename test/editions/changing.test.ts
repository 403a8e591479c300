import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { storeRecords } from '../../devices/flash-image/records.ts';
import { buildFirmware } from '../../scripts/build/firmware.ts';
import { buildMeanings } from '../../scripts/build/meanings.ts';
import { formatBackup, parseBackup } from '../../src/saves/backup.ts';
import { has } from '../support/expect.ts';
import { DISPLAY_PACK, firmwareFor } from '../support/firmware.ts';
import { findText } from '../support/glass.ts';
import { switchOn } from '../support/player.ts';
import { germanParts } from './german.ts';

const test = suite('changing edition');

async function change(player, edition) {
  const { file } = await (edition === 'de'
    ? buildFirmware(DISPLAY_PACK, await germanParts())
    : firmwareFor(DISPLAY_PACK));
  player.handheld.flashProgram(file);
  return player.reboot();
}

const inGerman = (player, text) => findText(player.picture, 240, text, {}, 'de');

function playBee(player, code, word) {
  player.open('bee', code).call('guess', word);
  return player.wait(2000).status;
}

function playWordle(player, word) {
  player.open('wordle').call('guess', word);
  return player.wait(2000).status;
}

test('each language keeps its Bees, Wordle and statistics, also through a backup', async () => {
  const player = await switchOn();
  playBee(player, 'ealprst', 'plaster');
  // The same letters make a Bee in both languages.
  const english = [playBee(player, 'constri', 'coin'), playWordle(player, 'raise')];
  await change(player, 'de');
  has(playBee(player, 'constri', 'tonic').statistics, { played: 1, pangrams: 0 });
  const german = [playBee(player, 'ändertg', 'ändern'), playWordle(player, 'bären')];
  has(german[0], { language: 'de', found: ['ändern'] });
  has(german[1], { language: 'de' });
  const backup = formatBackup(player.call('saves'));

  const restored = await switchOn();
  restored.call('restore', parseBackup(backup));
  for (const board of [player, restored]) {
    for (const [edition, [bee, wordle]] of [
      ['en', english],
      ['de', german],
      ['en', english],
    ]) {
      await change(board, edition);
      assert.equal(board.open('bee').status, bee);
      assert.equal(board.open('wordle').status, wordle);
    }
  }
});

test("the launcher shows the edition's own Bee, and words the other notes in its language", async () => {
  const player = await switchOn();
  player.call('restore', ['snake|1|0|Best 70|70']);
  const note = `1/${playBee(player, 'constri', 'coin').total}`;
  assert.ok(player.open('launcher').wait(300).find(note));
  (await change(player, 'de')).open('launcher').wait(300);
  assert.ok(inGerman(player, 'Rekord 70'));
  assert.not.ok(inGerman(player, note));
  (await change(player, 'en')).open('launcher').wait(300);
  assert.ok(player.find(note) && player.find('Best 70'));
});

test('an edition offers no meanings, even on a board that has them', async () => {
  const player = await change((await switchOn()).install('en'), 'de');
  storeRecords(player.handheld.flash, { meanings: buildMeanings() });
  playBee(player.reboot(), 'ändertg', 'ändern');
  const offers = (...labels) => labels.filter((label) => inGerman(player.wait(300), label));
  player.hold('y');
  assert.equal(offers('Tipps', 'Define'), ['Tipps']);
  player.tap('b').wait(300).tap('b');
  assert.equal(offers('Mehr', 'Clue'), ['Mehr']);
  playWordle(player.startWith({ language: 'en' }), 'raise');
  player.pause().tap('x');
  assert.equal(offers('Sprache', 'Meanings'), ['Sprache']);
});

test('an accent that is typed after its letter joins it', async () => {
  const player = (await change(await switchOn(), 'de')).open('bee', 'ändertg');
  player.call('type', 'a\u0308ndern\n');
  assert.equal(player.status.found, ['ändern']);
});

test("About ends with the edition's word sources", async () => {
  const player = (await change(await switchOn(), 'de')).open('settings').tap('x x b');
  const pages = Array.from({ length: 6 }, () => player.tap('a').wait(100).picture);
  for (const name of ['igerman98', 'Björn'])
    assert.ok(
      pages.some((page) => findText(page, 240, name, {}, 'de')),
      name,
    );
});

test.run();
