import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { install } from '../../../devices/installer/install.ts';
import { planPacks } from '../../../devices/installer/packs.ts';
import { SILENT } from '../../../devices/installer/report.ts';
import { PowerCut } from '../../../devices/virtual/flash-chip.ts';
import { rejects } from '../../support/expect.ts';
import { blankBoard, consoleOf, filesOn, noise } from './support.ts';

const test = suite('installing packs');
const onEmulator = emulatorAvailable('installing packs') ? test : test.skip;

const [OLD, NEW] = [noise(4500, 1), noise(4500, 2)];
const french = (bytes) => ({ packs: [{ code: 'fr', bytes }] });

test('an old pack counts against the room until its successor is whole', async () => {
  const entries = [{ path: '/wordle-fr.pack', size: 250_000, folder: false }];
  const plan = (packs, removed = []) => planPacks(async () => entries, packs, removed, SILENT);
  await rejects(plan([{ code: 'fr', bytes: noise(260_000, 1) }]), /no room.*8 KB short.*--remove.*wordle-fr.pack/);
  const pair = [
    { code: 'fr', bytes: noise(1000, 1) },
    { code: 'sv', bytes: noise(260_000, 1) },
  ];
  assert.is((await plan(pair)).write.length, 2);
  assert.equal((await plan(pair.slice(1), ['fr'])).remove, ['/wordle-fr.pack']);
});

onEmulator('a pack is written once, replaced when it differs, and removed', async () => {
  const emulator = blankBoard();
  const board = await consoleOf(emulator);
  await install(board, french(OLD));
  const { writes } = emulator.flash;
  await install(board, french(OLD));
  assert.is(emulator.flash.writes, writes);
  await install(board, french(NEW));
  assert.equal(filesOn(emulator), { 'wordle-fr.pack': NEW });
  await install(board, { remove: ['fr', 'sv'] });
  assert.equal(filesOn(emulator), {});
});

onEmulator('packs install whatever the RAM held at power-on', async () => {
  const packs = ['fr', 'de', 'es', 'pt', 'sv', 'it', 'la'].map((code, at) => ({ code, bytes: noise(300, at) }));
  // Kaluma takes the size of a littlefs directory block from memory that it never sets.
  for (const word of [4, 256, 2048, 4352, 0x5a5a5a5a]) {
    const emulator = blankBoard();
    emulator.run(300);
    emulator.reboot();
    new Uint32Array(emulator.ram.buffer).fill(word);
    await install(await consoleOf(emulator), { packs });
    assert.equal(filesOn(emulator), Object.fromEntries(packs.map(({ code, bytes }) => [`wordle-${code}.pack`, bytes])));
  }
});

onEmulator('a power cut leaves the old pack or the new, and the next install tidies up', async () => {
  const emulator = blankBoard();
  await install(await consoleOf(emulator), french(OLD));
  const [before, writesBefore] = [emulator.flash.bytes.slice(), emulator.flash.writes];
  await install(await consoleOf(emulator), french(NEW));
  const writes = emulator.flash.writes - writesBefore;
  for (const cut of [1, writes >> 1, writes - 1, writes]) {
    emulator.flash.bytes.set(before);
    emulator.reboot();
    emulator.flash.cutPowerAt(cut);
    assert.instance(await install(await consoleOf(emulator), french(NEW)).catch((error) => error), PowerCut);
    emulator.reboot();
    const board = await consoleOf(emulator);
    await install(board, {});
    const { 'wordle-fr.pack': pack, ...others } = filesOn(emulator);
    assert.ok(OLD.equals(pack) || NEW.equals(pack), `cut at ${cut}`);
    assert.equal(others, {});
  }
});

onEmulator('a pack spoilt on the way is not installed', async () => {
  const emulator = blankBoard();
  const board = await consoleOf(emulator);
  await install(board, french(OLD));
  const { send } = board.link;
  board.link.send = (text) => send(text.length === 2000 ? `AAAA${text.slice(4)}` : text);
  await rejects(install(board, french(NEW)), 'did not read back');
  assert.equal(filesOn(emulator)['wordle-fr.pack'], OLD);
});

onEmulator('a board that stays on when its cable is pulled takes the pack next time', async () => {
  const emulator = blankBoard();
  const board = await consoleOf(emulator);
  const { send } = board.link;
  board.link.send = (text) => {
    if (text.length !== 2000) return send(text);
    send(text.slice(0, 700));
    throw new Error('pulled');
  };
  assert.is(await install(board, french(NEW)).catch(({ message }) => message), 'pulled');
  await install(await consoleOf(emulator), french(NEW));
  assert.equal(filesOn(emulator), { 'wordle-fr.pack': NEW });
});

test.run();
