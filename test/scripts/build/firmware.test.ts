import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { buildFirmware } from '../../../scripts/build/firmware.ts';
import { catalogEntry } from '../../../scripts/build/games.ts';
import { rejects } from '../../support/expect.ts';
import { DISPLAY_PACK, firmwareFor, sharedParts } from '../../support/firmware.ts';

const LIMIT = 512 * 1024;

async function withPart(bytes) {
  const { program, assets } = await sharedParts();
  return buildFirmware(DISPLAY_PACK, { program, games: [], assets: new Map(assets).set('extra', bytes) });
}

test('each board has its own file, under 512 KB and unchanged by being read as UTF-8', async () => {
  const builds = await Promise.all(BOARDS.map(firmwareFor));
  assert.is(new Set(builds.map(({ stamp }) => stamp)).size, BOARDS.length);
  for (const { file, sizes } of builds) {
    assert.ok(file.length < LIMIT);
    assert.is(Buffer.compare(Buffer.from(Buffer.from(file).toString()), file), 0);
    assert.ok(sizes.get('bee/words') > 0);
  }
});

test('the same sources give the same file, and any change another stamp', async () => {
  const [one, same, other] = await Promise.all([1, 1, 2].map((byte) => withPart(Uint8Array.of(byte))));
  assert.is(Buffer.compare(one.file, same.file), 0);
  assert.is.not(one.stamp, other.stamp);
});

test('a file may nearly fill the 512 KB, and fails the build if it leaves no room for its NUL', async () => {
  const free = LIMIT - (await firmwareFor(DISPLAY_PACK)).file.length;
  assert.ok((await withPart(new Uint8Array(free - 64))).file.length >= LIMIT - 64);
  await rejects(withPart(new Uint8Array(free)), /512 KB/);
});

test('an icon of the wrong size is refused by the name of its game', () => {
  assert.throws(() => catalogEntry({ id: 'chess', meta: { icon: ['....'], palette: {} } }), /icon in chess/);
});

test.run();
