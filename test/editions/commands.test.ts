import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { editionPartPath } from '../../devices/browser/site.ts';
import { emulatorAvailable } from '../../devices/emulator/runtime-files.ts';
import { encodeUf2 } from '../../devices/flash-image/uf2.ts';
import { beeWordsFile } from '../../scripts/build/editions.ts';
import { bundleCommand } from '../../scripts/cli/bundle.ts';
import { ROOT } from '../../scripts/root.ts';
import { buildContent } from '../../scripts/site/build.ts';
import { plugIn, runNode, socatAvailable, succeeds } from '../scripts/cli/support.ts';
import { runningBoard } from '../scripts/install/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { germanParts } from './german.ts';

const test = suite('an edition from the command');

/** With only Snake left, a build is quick. */
const without = ['bee', 'wordle', 'today', 'pong', 'memory', 'invaders'];
const SMALL = ['--board', 'pico-display', '--without', without.join()];
const GERMAN_TEXT = 'Willkommen';

test('build and uf2 write it, under a name of its own', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'kaluma.uf2'), encodeUf2([[0, Buffer.from('kaluma-rp2-pico-1.2.1')]]));
  await succeeds(['build', '--edition', 'DE', '--out', '.', ...SMALL], { folder });
  await succeeds(['uf2', '--edition', 'de', '--firmware', 'kaluma.uf2', ...SMALL], { folder });
  for (const ending of ['js', 'uf2'])
    assert.ok(readFileSync(join(folder, `hivecade-pico-display-de.${ending}`)).includes(GERMAN_TEXT), ending);
});

test('a site starts in it', async () => {
  const [pages, files] = await buildContent({}, { edition: 'de', without });
  assert.match(pages.get(''), editionPartPath('de'));
  assert.ok(files.keys().some((path) => path.startsWith(editionPartPath('de'))));
});

const FLASHING = 'flashing an edition';
(emulatorAvailable(FLASHING) && socatAvailable(FLASHING) ? test : test.skip)(
  'flash installs it, and a plain flash keeps it',
  async () => {
    const player = await runningBoard();
    const flash = (...words) =>
      plugIn(player.handheld, (port) => succeeds(['flash', '--port', port, ...SMALL, ...words]));
    await flash('--edition', 'de');
    assert.is(player.call('about').edition, 'de');
    assert.match(await flash(), 'program is up to date');
  },
);

test('the terminal plays its Bee, however the accents are typed', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'dist/data'), { recursive: true });
  for (const name of ['package.json', 'node_modules']) symlinkSync(join(ROOT, name), join(folder, name));
  writeFileSync(join(folder, 'dist/data', beeWordsFile('de')), (await germanParts()).assets.get('bee/words'));
  await bundleCommand(join(folder, 'dist'));
  const bee = (words, input) => runNode(['dist/cli.js', 'bee', '--language', ...words], { folder, input });

  const { out } = await bee(['DE', '--puzzle', 'A\u0308ndertg'], 'ÄNDERN\n-define ändern\n');
  assert.match(out, /Puzzle: ändertg.*Found: 1 .*Only English words have meanings/s);
  assert.match((await bee(['de'])).out, 'ändern');
  assert.match((await bee(['de', '--daily'])).out, /^Puzzle: \p{L}{7}$/mu);
  assert.match((await bee(['la'])).errors, 'There is no Bee in "la". Choose from en, de');
});

test.run();
