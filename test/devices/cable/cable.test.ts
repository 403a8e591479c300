import { deflateSync } from 'node:zlib';
import * as assert from 'uvu/assert';
import { boardPartPath, editionPartPath } from '../../../devices/browser/site.ts';
import { Emulator } from '../../../devices/emulator/emulator.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { recordsOf, storeRecords } from '../../../devices/flash-image/records.ts';
import { KALUMA_OFFSET, PROGRAM_OFFSET, SAVES_OFFSET } from '../../../devices/virtual/flash-chip.ts';
import { offeredEditions } from '../../../scripts/build/editions.ts';
import { packageVersion } from '../../../scripts/root.ts';
import { parseBackup } from '../../../src/saves/backup.ts';
import { DISPLAY_PACK, firmwareFor } from '../../support/firmware.ts';
import { Player } from '../../support/player.ts';
import { found, guess, inBrowsers } from '../browser/browser.ts';
import { smallPack } from '../flash-image/support.ts';
import { choose, downloaded, fitsWidth, passesAxe } from '../setup/support.ts';
import { overCable, standInForSerial } from './stand-in.ts';

const AGREE = '#dialog button.main';
const dismiss = (page) => page.click('#dialog button');

async function openCable({ open, context }) {
  await standInForSerial(context);
  return open('cable/', (page) => page.waitForSelector('#connect'));
}

/** A handheld of this release, with a gift and a word found. */
async function inMidBee() {
  const emulator = new Emulator({
    board: DISPLAY_PACK,
    program: (await firmwareFor(DISPLAY_PACK)).file,
    skipIdle: true,
  });
  storeRecords(emulator.flash, { gift: { owner: '<i>Zoë', words: 'nonna' } });
  const player = new Player(emulator).wait(1000);
  player.open('bee', 'constri').call('guess', 'coin');
  return player;
}

/** A stand-in for the site's program of this edition, as the real one takes minutes to write on the emulator. */
function serveSmallProgram(edition) {
  const about = { version: packageVersion(), board: DISPLAY_PACK.id, edition, build: 'small-build!' };
  const code = `globalThis.hivecade={about:()=>(${JSON.stringify(about)})}\0`;
  const parts = {
    [editionPartPath(edition)]: '',
    [boardPartPath(edition, DISPLAY_PACK.id)]: code.padStart(12_000) + about.build,
  };
  return ({ url }, response, serve) => {
    const path = Object.keys(parts).find((end) => url.endsWith(end));
    return path ? response.end(deflateSync(parts[path])) : serve();
  };
}

inBrowsers('the cable page', (test, browser) => {
  test('with no Web Serial it says so, and offers the UF2', async ({ open, context }) => {
    await context.addInitScript('delete Navigator.prototype.serial');
    const page = await open('cable/', (opened) => opened.waitForSelector('#no-serial'));
    assert.not.ok(await page.isVisible('#connect'));
    await page.click('#no-serial a');
    await page.waitForSelector('#make');
  });

  if (browser !== 'Chromium') return;

  test('no board, a busy port and another device each get a plain message', async (given) => {
    const page = await openCable(given);
    for (const [trouble, message] of [
      [{ absent: true }, 'No handheld was chosen'],
      [{ absent: false, busy: true }, 'The handheld is busy'],
      [{ busy: false, silent: true }, 'does not seem to be a Hivecade'],
    ]) {
      await page.evaluate((state) => Object.assign(cable, state), trouble);
      await page.click('#connect');
      await page.waitForSelector(`#dialog:has-text("${message}")`);
      assert.not.ok(await page.evaluate('cable.isOpen()'));
      await dismiss(page);
    }
  });

  if (!emulatorAvailable('the cable page on a board')) return;

  test('saves go to a file and to the simulator, and come back', async (given) => {
    const [page, player] = await Promise.all([openCable(given), inMidBee()]);
    const use = (action) => overCable(page, player.handheld, action);
    await page.setViewportSize({ width: 320, height: 600 });
    await use('#connect');
    assert.match(await page.innerText('#facts'), /Pico Display Pack.*English.*For <i>Zoë · 1 own word/s);
    assert.match(await page.innerText('#advice'), 'up to date');
    await fitsWidth(page);
    await passesAxe(page);
    const backup = await downloaded(page, () => use('#backup'));
    assert.match(parseBackup(String(backup.bytes)).join(), 'coin');
    await dismiss(page);

    assert.match(await use('#to-browser'), /Now in this browser\s+Nothing.*Spelling Bee: 1 word found/s);
    await passesAxe(page);
    await use(AGREE);
    await dismiss(page);
    const simulator = await given.open();
    await guess(simulator, 'scoot');
    assert.equal(await found(simulator), ['coin', 'scoot']);
    await simulator.close();

    assert.match(await use('#to-handheld'), /Now on the handheld\s+Spelling Bee: 1 word.*2 words/s);
    const before = await downloaded(page, () => use(AGREE));
    assert.match(String(before.bytes), 'coin');
    assert.not.match(String(before.bytes), 'scoot');
    assert.equal(player.status.found.sort(), ['coin', 'scoot']);
    await dismiss(page);

    await choose(page, '#restore', 'cut.txt', backup.bytes.subarray(0, -20));
    await page.waitForSelector('#dialog:has-text("cut.txt: This backup is")');
    await dismiss(page);
    await use(async () => {
      await choose(page, '#restore', backup.name, backup.bytes);
      await page.waitForSelector('#progress');
    });
    await use(AGREE);
    assert.equal(player.status.found, ['coin']);
  });

  test('lists and the gift are changed, after asking, and a newer release is left alone', async (given) => {
    const [page, player] = await Promise.all([openCable(given), inMidBee()]);
    const { handheld } = player.install('pets', smallPack('pets', 'horse').bytes);
    const use = (action) => overCable(page, handheld, action);
    await use('#connect');
    for (const box of ['[value=pets]', '#meanings']) await page.uncheck(box);
    await choose(page, '#lists', 'birds.txt', '1. robin\n2. eagle\n3. owl');
    await page.selectOption('#own-lists select', '');
    await page.fill('#owner', '');
    await page.fill('#greeting', 'Hello');
    assert.match(await use('#update'), /Pets is taken off.*The name will be gone/s);
    // With its heap full the board restarts at the first call, and leaves USB for a moment.
    handheld.evaluate(
      '(pad=>{for(globalThis.pad=pad;process.memoryUsage().heapUsed<166e3;)pad.push(new Uint8Array(300))})([])',
    );
    assert.match(await use(AGREE), 'The handheld is ready');
    assert.is(handheld.restarts, 1);
    assert.equal(player.call('about').packs, ['birds']);
    for (const [offset, bytes] of recordsOf({ gift: { owner: '', greeting: 'Hello', words: 'nonna' } }))
      assert.is(Buffer.compare(handheld.flash.bytes.subarray(offset, offset + bytes.length), bytes), 0);
    await dismiss(page);

    await page.evaluate('cable.pull()');
    await page.waitForSelector('#unplugged:has-text("was unplugged")');
    handheld.evaluate("void(hivecade.about=()=>({version:'99.0.0'}))");
    const { writes } = handheld.flash;
    assert.match(await use('#connect'), 'The handheld is newer than this page');
    assert.is(handheld.flash.writes, writes);
  });

  test('a change of edition that a pulled cable cuts short is finished in another tab', async (given) => {
    const edition = offeredEditions().at(-1);
    given.site.intercept = serveSmallProgram(edition);
    const [first, player] = await Promise.all([openCable(given), inMidBee()]);
    const { handheld } = player;
    const saves = () => Buffer.from(handheld.flash.bytes.subarray(SAVES_OFFSET, KALUMA_OFFSET));
    await overCable(first, handheld, '#connect');
    await first.check(`[name=edition][value=${edition}]`);
    // English Wordle would stay as a pack, which is slow to emulate.
    assert.ok(await first.isChecked('[name=language][value=en]'));
    await first.uncheck('[name=language][value=en]');
    const isBegun = () =>
      handheld.flash.bytes[PROGRAM_OFFSET + 1500] === 32 && handheld.flash.bytes[PROGRAM_OFFSET] === 32;
    // The stand-in has no games, so the page asks before it takes them off.
    assert.match(await overCable(first, handheld, '#update'), /pong/i);
    assert.match(await overCable(first, handheld, AGREE, { stopWhen: isBegun }), 'Updating the handheld');
    assert.ok((await first.evaluate('progress.value')) > 0);
    await first.evaluate('cable.pull()');
    await first.waitForSelector('#dialog:has-text("Your saved games are safe")');
    await first.close();

    const before = saves();
    player.reboot();
    const page = await given.open('cable/', (opened) => opened.waitForSelector('#cut-short'));
    await overCable(page, handheld, '#connect');
    assert.match(await page.innerText('#advice'), 'do not start');
    assert.match(await overCable(page, handheld, '#update'), 'The handheld is ready');
    assert.is(player.call('about').edition, edition);
    assert.ok(before.includes('coin') && before.equals(saves()));
  });
});
