import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { FlashChip, SAVES_OFFSET } from '../../devices/virtual/flash-chip.ts';
import { saveArea, saveFlashOf, savesOn } from '../../scripts/soak/save-area.ts';
import { tear, watchFlash } from '../../scripts/soak/torn-flash.ts';
import { createRandom } from '../../src/random.ts';
import { SaveLimit } from '../../src/saves/limits.ts';
import { forEachRecord } from '../../src/saves/read-only.ts';
import { encode, frame, recordText } from '../../src/saves/record.ts';
import { always, refuses } from '../support/expect.ts';

const test = suite('the save journal');
const stateOf = (saves) => saves.texts().sort().join('\n');
const kind = (version) => ({ version, fresh: () => undefined, read: (raw) => raw });
const put = (saves, key, value) => saves.store.store(key, kind(1), value);

/** What a power-on finds, and whether it spoke of damage. */
function found(chip) {
  const saves = savesOn(chip);
  const state = stateOf(saves);
  return [saves.warnings.length > 0, state];
}

function copyOf(chip, copy = new FlashChip()) {
  saveArea(copy).set(saveArea(chip));
  return copy;
}

/** Calls back with what a cut at each erase and write of `action` would leave, on the `spare` chip. */
function atEachCut(chip, spare, random, action, check) {
  const stop = watchFlash(chip, (operation) => {
    tear(copyOf(chip, spare).bytes, operation, random);
    check(spare);
  });
  action();
  stop();
}

const sizes = fc.oneof({ arbitrary: fc.nat(300), weight: 3 }, { arbitrary: fc.nat(8000), weight: 1 });
const steps = fc.array(
  fc.record({
    step: fc.constantFrom(...Array(8).fill('store'), 'remove', 'tidy', 'power-on', 'power-on'),
    key: fc.constantFrom('bee-0', 'bee-1', 'wordle-en', 'snake', 'bee-2', 'pong', 'memory'),
    size: sizes,
  }),
  { minLength: 40, maxLength: 50 },
);

test('a cut at any erase or write leaves the state before or after, and so does a cut in the next save', async () => {
  const [chip, first, second] = [new FlashChip(), new FlashChip(), new FlashChip()];
  const random = createRandom(1);
  const model = new Map();
  const modelled = () => [...model.values()].sort().join('\n');
  // Every sector then needs an erase. The cases share the chip, so that both banks are used again.
  saveArea(chip).fill(0);
  let count = 0;

  function recover(cut, allowed) {
    const saves = savesOn(cut);
    const state = stateOf(saves);
    assert.ok(allowed.includes(state) && !saves.warnings.length);
    if (random.below(3)) return;
    const next = [...saves.texts(), 'boot|1|0||1'].sort().join('\n');
    const check = (again) => assert.ok([state, next].includes(found(again)[1]));
    atEachCut(cut, second, random, () => put(saves, 'boot', 1), check);
    assert.equal(found(cut), [false, next]);
  }

  function play(actions) {
    let saves = savesOn(chip);
    for (const { step, key, size } of [...actions, { step: 'replace', key: 'snake', size: 10 }]) {
      const before = modelled();
      const value = `${count++}|`.padEnd(size, 'x');
      if (step === 'replace') model.clear();
      if (step === 'remove') model.delete(key);
      if (step === 'replace' || step === 'store') model.set(key, recordText(key, 1, value));
      const act = {
        store: () => put(saves, key, value),
        remove: () => saves.store.remove(key),
        replace: () => saves.replace([...model.values()]),
        tidy: () => saves.tidy(),
        'power-on'() {
          saves = savesOn(chip);
        },
      }[step];
      atEachCut(chip, first, random, act, (cut) => recover(cut, [before, modelled()]));
      assert.equal([found(chip), stateOf(saves)], [[false, modelled()], modelled()]);
    }
  }
  await always([steps], play, 3);
  assert.ok(chip.erases.get(SAVES_OFFSET / 4096) > 2, 'the first bank was not used again');
});

test('the most saves that are allowed, at the most bytes, can all be rewritten again and again', () => {
  const chip = new FlashChip();
  const keyAt = (at) => `wordle-language${at % SaveLimit.Count}`;
  const textAt = (at) => recordText(keyAt(at), 1, `${at}`.padEnd(440, 'x'), 'a note that is far too long to show');
  let saves = savesOn(chip);
  for (let at = 0; at < 5 * SaveLimit.Count; at++) {
    if (at % 50 === 0) saves = savesOn(chip);
    saves.records.put(textAt(at));
    if (at & 64) saves.tidy();
  }
  const last = Array.from({ length: SaveLimit.Count }, (_, at) => textAt(5 * SaveLimit.Count - 1 - at));
  assert.equal(savesOn(chip).texts(), last);
  refuses(() => put(saves, 'one-more', 0), /no room/);
});

/** Four games over two power-ons. */
function played() {
  const chip = new FlashChip();
  const earlier = savesOn(chip);
  for (const key of ['snake', 'bee-1', 'wordle-en', 'gone']) put(earlier, key, `first ${key}`);
  earlier.store.remove('gone');
  const saves = savesOn(chip);
  put(saves, 'pong', 'first pong');
  put(saves, 'bee-1', 'second');
  const before = stateOf(saves);
  let newest = 0;
  const stop = watchFlash(chip, ({ offset }) => (newest = offset));
  put(saves, 'bee-1', 'third');
  stop();
  const recordEnd = 32 + frame(encode(saves.texts()[0])).length;
  const length = recordEnd + 8 + chip.bytes[newest + recordEnd];
  return { chip, before, after: stateOf(saves), newest, recordEnd, length };
}

test('a flipped bit in any byte of the last save is harmless, or is reported and undoes only that save', () => {
  const { chip, before, after, newest, recordEnd, length } = played();
  const spare = new FlashChip();
  for (let at = 0; at < length; at++) {
    copyOf(chip, spare).bytes[newest + at] ^= 1 << (at % 8);
    // The header stands twice, and an index can be made again.
    const state = at >= 32 && at < recordEnd ? before : after;
    assert.equal(
      [found(spare), found(spare)],
      [
        [at >= 32, state],
        [false, state],
      ],
      `byte ${at}`,
    );
  }
});

test('a save cut short, by blank or by zeroed bytes, is reported and undoes only that save', () => {
  const { chip, before, newest, recordEnd } = played();
  const spare = new FlashChip();
  for (const byte of [0xff, 0]) {
    // The last three bytes may be padding.
    for (let at = 16; at < recordEnd - 3; at++) {
      copyOf(chip, spare).bytes.fill(byte, newest + at, newest + 256);
      assert.equal(found(spare), [true, before], `${byte} from byte ${at}`);
    }
  }
});

test('a flipped bit in a save that has rested through a change of bank costs nothing', () => {
  const { chip, after } = played();
  for (let count = 0; count < 30; count++) put(savesOn(chip), 'bee-1', 'third');
  chip.bytes[Buffer.from(chip.bytes.buffer).lastIndexOf('first snake')] ^= 4;
  assert.equal(found(chip), [true, after]);
});

test('a cut during a repair leaves it to the next power-on', () => {
  const { chip, before, after, newest, recordEnd } = played();
  const [spare, random] = [new FlashChip(), createRandom(1)];
  let cuts = 0;
  for (let round = 0; round < 10; round++) {
    const damaged = copyOf(chip);
    damaged.bytes[newest + (round & 1 ? 45 : recordEnd + 10)] ^= 1;
    const check = (cut) => assert.is(found(cut)[1], round & 1 ? before : after, `cut ${cuts++}`);
    atEachCut(damaged, spare, random, () => found(damaged), check);
  }
  assert.is(cuts, 20);
});

test('damage after a restore does not bring back what the restore replaced', () => {
  const { chip } = played();
  savesOn(chip).replace(['memory|1|0||"restored"']);
  chip.bytes[Buffer.from(chip.bytes.buffer).indexOf('restored')] ^= 1;
  assert.equal(found(chip), [true, 'memory|1|0||"restored"']);
});

test('a save that does not fit is refused before flash is touched, and a smaller one still goes in', () => {
  const { chip, after } = played();
  const saves = savesOn(chip);
  const { writes } = chip;
  refuses(() => put(saves, 'bee-1', 'x'.repeat(SaveLimit.RecordBytes)), /no room/);
  assert.equal([chip.writes, stateOf(saves)], [writes, after]);
  put(saves, 'bee-1', 'fourth');
  assert.is(savesOn(chip).store.load('bee-1', kind(1)), 'fourth');
});

test('a save from a newer release is neither read nor replaced, and outlasts changes of bank', () => {
  const chip = new FlashChip();
  savesOn(chip).store.store('bee-1', kind(2), { newer: true });
  const saves = savesOn(chip);
  refuses(() => saves.store.load('bee-1', kind(1)), /newer Hivecade/);
  refuses(() => put(saves, 'bee-1', 0), /newer Hivecade/);
  for (let count = 0; count < 100; count++) put(savesOn(chip), 'snake', count);
  assert.equal(savesOn(chip).texts(), ['snake|1|0||99', 'bee-1|2|0||{"newer":true}']);
});

/** Lays out a snapshot as release 1.0 did, and returns where the next could start. */
function writeSnapshot(chip, address, sequence, texts) {
  const records = Buffer.concat(texts.map((text) => frame(encode(text))));
  const words = [0x4565042, sequence, 32 + records.length, 0x7ffffff - sequence - 32 - records.length];
  saveArea(chip).set(Buffer.concat([Buffer.from(Uint32Array.of(...words, ...words).buffer), records]), address);
  return (address + 32 + records.length + 255) & -256;
}

test('the snapshots of release 1.0 open whole from anywhere in their ring, through a cut at any point', () => {
  const [spare, random] = [new FlashChip(), createRandom(1)];
  const large = ['bee-0', 'bee-1', 'own'].map((key) => recordText(key, 1, 'x'.repeat(7000)));
  const state = [...large, 'snake|1|0||20'].sort().join('\n');
  for (const sector of [0, 5, 7, 17, 18, 20, 23, 24, 30, 42]) {
    const chip = new FlashChip();
    writeSnapshot(chip, ((sector + 40) % 48) * 4096, 6, ['gone|1|0||1']);
    writeSnapshot(chip, writeSnapshot(chip, sector * 4096, 7, ['snake|1|0||10', ...large]), 8, ['snake|1|0||20']);
    const read = [];
    forEachRecord(saveFlashOf(chip), (record) => read.push(record));
    assert.equal([chip.writes, read.sort().join('\n')], [0, state]);
    const check = (cut) => assert.equal(found(cut), [false, state], `sector ${sector}`);
    atEachCut(chip, spare, random, () => savesOn(chip), check);
    check(chip);
  }
});

test.run();
