import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { writePack } from '../../src/games/wordle/build/write-pack.ts';
import { guess } from '../games/bee/bee-player.ts';
import { guessAll } from '../games/wordle/wordle-player.ts';
import { has, lacks, reads, shows } from '../support/expect.ts';
import { DISPLAY_PACK_2 } from '../support/firmware.ts';
import { switchOn } from '../support/player.ts';

const keysOf = (player) => player.call('saves').map((save) => save.split('|')[0]);

/** Adds saves, older than the rest, under these keys. */
function addSaves(player, keys) {
  const old = keys.map((key) => `${key}|2|0||{"done":"","days":"","boards":[]}`);
  player.call('restore', [...player.call('saves'), ...old]);
  return player;
}

const numbered = (count, keyOf) => Array.from({ length: count }, (_, number) => keyOf(number));

function chooseLanguage(player, language) {
  const progress = player.call('saves').filter((save) => !save.startsWith('settings|'));
  player.call('restore', [`settings|1|0||${JSON.stringify({ language })}`, ...progress]);
  return player.open('wordle');
}

function playList(player, code, answers = ['tiger', 'zebra']) {
  player.install(code, writePack({ code, answers, accepted: [], notice: '' }));
  return guess(chooseLanguage(player, code), answers[0]);
}

test('room is asked for before it runs out, and only the saves of replaced lists go, after a yes', async () => {
  const player = guess((await switchOn(DISPLAY_PACK_2)).open('bee', 'constri'), 'coin');
  const [replaced] = keysOf(playList(player, 'pets', ['horse', 'mouse'])).filter((key) => key.includes('pets'));
  addSaves(playList(player, 'pets'), ['wordle-sv-past', 'lights']);
  const kept = keysOf(player).filter((key) => !key.startsWith(replaced));
  addSaves(
    player,
    numbered(110, (week) => `wordle-week${week}-sum-past`),
  );
  const all = keysOf(player);
  reads(player.open('bee'), /Make room\?.*Week109, .* and 108 more/);
  has(player.tap('b').status, { found: ['coin'], dialog: undefined });
  assert.equal(keysOf(player).sort(), all.sort());
  player.open('launcher').open('bee').choose('Erase their saves');
  assert.equal(keysOf(player.reboot()).sort(), kept.concat('boot').sort());
  has(player.open('launcher').open('bee').status, { found: ['coin'], dialog: undefined });
});

test('of the lists that are installed, the chosen one and the last played are never offered', async () => {
  const player = await switchOn(DISPLAY_PACK_2);
  const lists = numbered(12, (week) => `week${week}`);
  for (const code of lists) playList(player, code);
  addSaves(
    player,
    numbered(100, (number) => `wordle-en-${number}-past`),
  );
  reads(chooseLanguage(player, 'week0'), 'longest ago: Week1, Week2.');
  const left = keysOf(player.choose('Erase their saves'));
  assert.equal(
    lists.filter((code) => !left.some((key) => key.includes(`-${code}-`))),
    ['week1', 'week2'],
  );
});

test('Reset erases one language or list alone, names it in Large text too, and says that it has', async () => {
  const player = guessAll((await switchOn()).startWith({}).install('sv').open('wordle', 1), 'crane');
  chooseLanguage(playList(player, 'pets'), 'sv');
  player.open('settings').choose('Large text', 'Reset', 'Wordle');
  shows(player, 'English', 'Svenska', 'Pets');
  reads(player.choose('Pets'), 'Erase Pets?');
  reads(player.choose('Erase'), 'Pets starts afresh');
  assert.equal(keysOf(player).sort(), ['settings', 'wordle-en', 'wordle-sv']);
  lacks(player.tap('b').open('settings').choose('Reset', 'Wordle'), 'Pets');
  assert.equal(keysOf(player.choose('All of Wordle', 'Erase')), ['settings']);
});

test.run();
