import * as fc from 'fast-check';
import { encodeBlock } from 'uf2';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { assembleUf2 } from '../../../devices/flash-image/assemble.ts';
import { framed, recordsOf } from '../../../devices/flash-image/records.ts';
import { squeeze, unsqueeze } from '../../../devices/flash-image/squeeze.ts';
import { encodeUf2, readRuntime } from '../../../devices/flash-image/uf2.ts';
import { Place } from '../../../devices/kaluma/records.ts';
import { FlashChip, KALUMA_OFFSET, PROGRAM_OFFSET, SAVES_OFFSET } from '../../../devices/virtual/flash-chip.ts';
import { buildMeanings } from '../../../scripts/build/meanings.ts';
import { PACK_LANGUAGES } from '../../../scripts/build/packs.ts';
import { noise } from '../../scripts/install/support.ts';
import { always } from '../../support/expect.ts';
import { DISPLAY_PACK_2, firmwareFor, packFor } from '../../support/firmware.ts';
import { blocksOf, dragOnto, smallPack } from './support.ts';

const test = suite('UF2');

const runtimeNamed = (name, size = 5000) => Buffer.concat([Buffer.from(`${name}\0`), noise(size, 1)]);
const uf2Named = (...values) => encodeUf2([[0, runtimeNamed(...values)]]);
const same = (one, other, what) => assert.is(Buffer.compare(one, other), 0, what);
const language = (code) => ({ code, bytes: packFor(code) });

/** Everything, beside the largest runtime that is allowed. */
const fullContents = async () => ({
  runtime: noise(512 * 1024, 1),
  program: (await firmwareFor(DISPLAY_PACK_2)).file,
  meanings: buildMeanings(),
  gift: { owner: 'Zoë', greeting: 'Hello', words: 'nonna', firstBee: 'constri', firstDate: '2027-03-14' },
  packs: PACK_LANGUAGES.map(language),
});

/** Checks that a file leaves the saves and littlefs alone, and that flash then holds all that it was given. */
function checkFile(file, { runtime, program, meanings, gift, packs }) {
  const flash = new FlashChip();
  const used = noise(flash.bytes.length, 2);
  flash.bytes.set(used);
  dragOnto(flash, file);
  const at = (offset, length) => flash.bytes.subarray(offset, offset + length);
  same(flash.bytes.subarray(SAVES_OFFSET, KALUMA_OFFSET), used.subarray(SAVES_OFFSET, KALUMA_OFFSET), 'the saves');
  same(flash.bytes.subarray(1536 * 1024), used.subarray(1536 * 1024), 'littlefs');
  same(at(0, runtime.length), runtime, 'the runtime');
  same(at(PROGRAM_OFFSET, program.length), program, 'the program');
  if (meanings) same(at(Place.Meanings * 4096, meanings.length + 24), framed(meanings), 'the meanings');
  for (const [offset, record] of recordsOf({ gift })) same(at(offset, record.length), record, 'the gift');
  if (!packs.length) return;
  const record = Buffer.from(at(Place.Inbox * 4096, 4096));
  const manifest = JSON.parse(record.toString('utf8', 12, 12 + record.readInt32LE(4)));
  const inbox = Buffer.concat(manifest.sectors.map((sector) => at(sector * 4096, 4096)));
  for (const [index, { code, bytes }] of packs.entries()) {
    const pack = manifest.packs[index];
    same(unsqueeze({ ...pack, bits: inbox.subarray(pack.at) }), bytes, code);
  }
}

test('a runtime that would not do is refused', () => {
  const good = uf2Named('kaluma-rp2-pico-1.2.1');
  const RP2350 = 0xe48bff59;
  const inFamily = (file, boardFamily) =>
    Buffer.concat(blocksOf(file).map((block) => encodeBlock({ ...block, boardFamily })));
  const pages = blocksOf(encodeUf2([[0, Buffer.alloc(505_856, 'kaluma-rp2-pico-1.2.1 ')]])).slice(0, 505_856 / 256);
  const ofReleasedSize = Buffer.concat(pages.map((block) => encodeBlock({ ...block, totalBlocks: pages.length })));
  for (const [file, wanted] of [
    [Buffer.alloc(0), /not a UF2/],
    [Buffer.from('<html>Not Found</html>'), /not a UF2/],
    [good.subarray(0, 2048), /cut short/],
    [good.subarray(0, 2000), /cut short/],
    [inFamily(uf2Named('MicroPython'), RP2350), /not for the RP2040/],
    [inFamily(uf2Named('kaluma-rp2-pico2-1.2.1'), RP2350), /for the pico2,/],
    [encodeUf2([[700 * 1024, Buffer.from('kaluma-rp2-pico-w-1.2.1')]]), /for the pico-w,/],
    [ofReleasedSize, /damaged.*checksum/],
    [uf2Named('MicroPython'), /not Kaluma/],
    [uf2Named('kaluma-rp2-pico-1.1.0-beta.4'), /Kaluma 1\.1\.0-beta\.4 for the pico,/],
    [uf2Named('kaluma-rp2-pico-1.2.0-beta.1'), /Kaluma 1\.2\.0-beta\.1 for the pico,/],
    [uf2Named('kaluma-rp2-pico-w-1.2.1'), /for the pico-w,/],
    [uf2Named('kaluma-rp2-pico-1.2.1', 512 * 1024), /not Kaluma alone/],
    [assembleUf2('', { runtime: readRuntime(good), program: noise(10, 1), packs: [] })[0].bytes, /not Kaluma alone/],
  ]) {
    assert.throws(() => readRuntime(file), wanted);
  }
});

test('the meanings, any two languages and a gift go in one file, with 12 KB of the program area free', async () => {
  const full = await fullContents();
  const bySize = full.packs.map((pack) => ({ pack, size: squeeze(pack.bytes).bits.length }));
  const largest = bySize.sort((one, other) => other.size - one.size).map(({ pack }) => pack);
  const contents = {
    ...full,
    // The size of the released Kaluma, which every board runs.
    runtime: noise(505_856, 1),
    program: noise(500 * 1024, 4),
    packs: largest.slice(0, 2),
  };
  const files = assembleUf2('two.uf2', contents);
  assert.equal(
    files.map(({ name }) => name),
    ['two.uf2'],
  );
  checkFile(files[0].bytes, contents);
});

test('what is too much for one file goes in two, and too much for a board is refused', async () => {
  const full = await fullContents();
  const contents = { ...full, program: noise(512 * 1024 - 2, 4) };
  const [first, second] = assembleUf2('My.UF2', contents);
  assert.equal([first.name, second.name], ['My-1.uf2', 'My-2.uf2']);
  checkFile(first.bytes, { ...contents, meanings: undefined });
  checkFile(second.bytes, { ...contents, packs: [] });
  assert.throws(
    () => assembleUf2('', { ...full, packs: Array(12).fill(language('pt')) }),
    /KB more than a board holds/,
  );
  const many = Array.from({ length: 21 }, (_, at) => smallPack(`spelling${at}`, 'horse'));
  assert.throws(() => assembleUf2('', { ...full, packs: many }), /at most 20 packs/);
  const most = { ...full, meanings: undefined, packs: many.slice(1) };
  checkFile(assembleUf2('', most)[0].bytes, most);
});

test('any pack comes back byte for byte', async () => {
  const words = fc.array(fc.stringMatching(/^[a-eäöñz]{5}$/), { minLength: 1, maxLength: 300, size: 'max' });
  const check = (answers) => {
    const pack = smallPack('mine', ...answers);
    const squeezed = squeeze(pack.bytes);
    assert.ok(squeezed.isTrie);
    same(unsqueeze(squeezed), pack.bytes);
  };
  await always([words], check, 40);
  const anyWord = (_, at) =>
    String.fromCharCode(...noise(5, at * 7919).map((byte, place) => 97 + ((byte + (at >> place)) % 26)));
  const { bytes } = smallPack('huge', ...Array.from({ length: 15_000 }, anyWord));
  assert.not(squeeze(bytes).isTrie);
  same(unsqueeze(squeeze(bytes)), bytes);
});

test.run();
