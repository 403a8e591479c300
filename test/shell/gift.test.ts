import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { storeRecords } from '../../devices/flash-image/records.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { buildMeanings } from '../../scripts/build/meanings.ts';
import { has, lacks, shows } from '../support/expect.ts';
import { DISPLAY_PACK, firmwareFor } from '../support/firmware.ts';
import { Player, switchOn } from '../support/player.ts';

const test = suite('a gift and the meanings, on the handheld');

function give(player, gift) {
  storeRecords(player.handheld.flash, { gift });
  return player.reboot();
}

test('a greeting shows until it has been read, and then under About', async () => {
  const program = (await firmwareFor(DISPLAY_PACK)).file;
  const player = give(new Player(new MockHandheld({ board: DISPLAY_PACK, program })), {
    owner: 'Zoë',
    greeting: 'Love, André',
  });
  shows(player.reboot(), 'For Zoë', 'Love, André');
  shows(player.tap('b'), 'Large text');
  shows(player.tap('b'), 'Zoë', 'Wordle');
  lacks(player.reboot(), 'Love, André');
  shows(player.open('settings').choose('About'), 'Love, André');
  shows(player.tap('b'), 'Hivecade');
  player.startWith({});
  shows(player.reboot(), 'Love, André');
});

test('a new greeting on a used handheld shows once, and loses no game', async () => {
  const player = await switchOn();
  player.open('bee', 'constri').call('guess', 'coin');
  for (const greeting of ['Happy 80th', 'Happy 81st']) {
    shows(give(player, { greeting }), greeting);
    assert.equal(player.tap('b').reboot().status.found, ['coin']);
  }
  assert.is(give(player, { greeting: '' }).status.game, 'bee');
});

test('the longest name and greeting are whole on the smallest pages', async () => {
  const greeting =
    'WOW, many happy returns Mummy, from William, Emma, Maximilian and Wilhelmina. We hope you win many, many games with me!';
  for (const board of [DISPLAY_PACK, { ...DISPLAY_PACK, layout: 'column' }]) {
    for (const largeText of [false, true]) {
      const player = give((await switchOn(board)).startWith({ largeText }), { owner: 'Wilhelmina Maude', greeting });
      let unread = greeting.split(' ').filter((word) => word.length > 3);
      for (let page = 0; page < 3 && unread.length; page++) {
        if (page) player.tap('b');
        unread = unread.filter((word) => !player.find(word));
      }
      assert.equal(unread, [], board.id);
      while (player.status.dialog) player.tap('b');
      shows(player, 'Wilhelmina');
    }
  }
});

test('the REPL defines a word or says how to get the meanings, and lists the packs', async () => {
  const player = await switchOn();
  assert.throws(() => player.call('define', 'mice'), /not here yet.*set-up page/);
  assert.equal(player.call('about').packs, []);
  storeRecords(player.handheld.flash, { meanings: buildMeanings() });
  assert.match(player.install('sv').call('define', ' Mice'), /^mice \(mouse, noun\): .*rodent/);
  assert.equal(player.call('about').packs, ['sv', 'meanings']);
  assert.throws(() => player.call('define', 'xyzzy'), /no meaning for "xyzzy"/);
  assert.throws(() => player.call('define', 7), /one English word/);
  // As a UF2's inbox, or a cut, leaves it.
  player.handheld.flash.erase((512 * 1024 + buildMeanings().length + 20) & ~4095, 4096);
  assert.equal(player.call('about').packs, ['sv']);
});

test("a giver's first settings hold until she changes one, and her own then outlast a new gift", async () => {
  const program = (await firmwareFor(DISPLAY_PACK)).file;
  const firstSettings = JSON.stringify({ largeText: true, holds: false, quickKeys: true });
  const player = give(new Player(new MockHandheld({ board: DISPLAY_PACK, program })), { firstSettings });
  has(player.tap('b').reboot().open('settings').status, { largeText: true, holds: false, quickKeys: true });
  give(player.choose('Quick keys'), { firstSettings });
  has(player.open('settings').status, { largeText: true, holds: false, quickKeys: false });
});

test.run();
