import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { readSaves, restoreSaves } from '../../../devices/installer/saves.ts';
import { refusal } from '../../../src/refusal.ts';
import { rejects } from '../../support/expect.ts';
import { blankBoard, consoleOf, runningBoard } from './support.ts';

const test = suite('moving saves');
const onEmulator = emulatorAvailable('moving saves') ? test : test.skip;

const recordsOf = (count, value) => Array.from({ length: count }, (_, at) => `x-${at}|1|0||${JSON.stringify(value)}`);

test('more than a board holds is refused before it is spoken to', async () => {
  await rejects(restoreSaves(undefined, recordsOf(33, 'a'.repeat(2000))), '64 KB');
  await rejects(restoreSaves(undefined, recordsOf(129, 0)), '129 saves');
});

onEmulator('full saves replace full saves, and text that looks like code stays text', async () => {
  const board = await consoleOf((await runningBoard()).handheld);
  const first = recordsOf(32, 'a'.repeat(2000));
  const second = recordsOf(32, `'");globalThis.ran=1;//\`\\\r.flash -e\r%s%n`.padEnd(1990, 'b'));
  const kept = [];
  for (const records of [first, second]) await restoreSaves(board, records, (present) => kept.push(present));
  assert.equal(kept[1], first);
  assert.equal(await readSaves(board), second);
});

onEmulator('nothing is restored if the present saves cannot be kept', async () => {
  const player = (await runningBoard()).startWith({ turned: true });
  const before = player.call('saves');
  const fail = () => {
    throw refusal('disk full');
  };
  const outcome = restoreSaves(await consoleOf(player.handheld), recordsOf(1, 0), fail);
  await rejects(outcome, 'disk full');
  assert.equal(player.call('saves'), before);
});

onEmulator('a restore spoilt on the way changes nothing', async () => {
  const board = await consoleOf(blankBoard());
  await restoreSaves(board, recordsOf(1, 0));
  const { send } = board.link;
  board.link.send = (text) => send(text.length === 2000 ? `AAAA${text.slice(4)}` : text);
  await rejects(
    restoreSaves(board, recordsOf(2, 'a'.repeat(900)), () => {}),
    'spoilt',
  );
  assert.equal(await readSaves(board), recordsOf(1, 0));
});

onEmulator('a board with no saves, or with a newer Hivecade, is refused', async () => {
  const board = await consoleOf(blankBoard());
  await rejects(readSaves(board), 'no saves');
  await board.type("globalThis.hivecade={about:()=>({version:'99.0.0'})}");
  await rejects(restoreSaves(board, recordsOf(1, 0)), 'Hivecade 99.0.0');
  await board.type("globalThis.hivecade={about:()=>({version:'1.0.0'})}");
  await rejects(restoreSaves(board, recordsOf(1, 0)), 'hivecade flash');
});

test.run();
