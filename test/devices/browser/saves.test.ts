import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import * as assert from 'uvu/assert';
import { formatBackup } from '../../../src/saves/backup.ts';
import {
  ask,
  found,
  guess,
  inBrowsers,
  noticed,
  openBee,
  pickBoard,
  picture,
  press,
  reload,
  until,
} from './browser.ts';

const saves = (page) => ask(page, 'hivecade.saves()');

async function restore(page, text, answer) {
  await page.evaluate('void (window.confirm = () => true)');
  await page.evaluate((content) => {
    const files = new DataTransfer();
    files.items.add(new File([content], 'backup.txt'));
    Object.assign(document.getElementById('backup-file'), { files: files.files }).dispatchEvent(new Event('change'));
  }, text);
  await noticed(page, answer);
}

/** Takes what the Download button offers. */
async function backUp(page) {
  await page.evaluate('HTMLAnchorElement.prototype.click = function () { window.offered = this.href; }; 0');
  await page.click('#backup');
  return page.evaluate('fetch(offered).then((reply) => reply.text())');
}

/** Tabs hear of each other's storage a moment later: sooner than a hand could switch, but not always than a test. */
async function switchTab(from, to) {
  await to.bringToFront();
  await picture(from);
  const stored = (page) => page.evaluate('JSON.stringify(Object.entries(localStorage).sort())');
  await until(async () => (await stored(from)) === (await stored(to)));
}

const fillStorage = (page) =>
  page.evaluate(`for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem('filler' + count++, 'ÿ'.repeat(size)); } catch { size >>= 1; }
  }`);

inBrowsers('The saves of the page', (test) => {
  test('finds and a typed row outlive a reload, a power cycle and a change of board', async ({ open }) => {
    const page = await open();
    await openBee(page);
    await guess(page, 'coin');
    await ask(page, 'hivecade.open("wordle")');
    for (const [letter, slip] of [
      ['c', () => reload(page)],
      ['r', () => page.click('#power')],
      ['a', () => pickBoard(page, 'waveshare-lcd-1.3')],
    ]) {
      await press(page, letter);
      await slip();
      // A key that comes before the first picture would only wake the screen.
      await ask(page, 'hivecade.type("")');
    }
    assert.is(await ask(page, 'hivecade.status().typed'), 'cra');
    await ask(page, 'hivecade.open("bee")');
    assert.equal(await found(page), ['coin']);
  });

  test('a tab that is only opened disturbs nothing', async ({ open }) => {
    const first = await open();
    await openBee(first);
    await guess(first, 'coin');
    await ask(first, 'hivecade.open("memory"), hivecade.press("b"), hivecade.pause()');
    const second = await open();
    await picture(second);
    await second.close();
    await first.bringToFront();
    assert.is(await ask(first, 'hivecade.status().stage'), 'play');
  });

  test('a paused round waits while another tab plays, and both keep their progress', async ({ open }) => {
    const first = await open();
    await openBee(first);
    await guess(first, 'coin');
    await ask(first, 'hivecade.open("invaders"), hivecade.press("b"), hivecade.pause()');
    const second = await open();
    await switchTab(first, second);
    await press(second, 'ArrowRight');
    await backUp(second);
    await switchTab(second, first);
    assert.not.ok(await first.isVisible('#elsewhere'), 'nothing was saved');
    await switchTab(first, second);
    await guess(second, 'sonic');
    await switchTab(second, first);
    assert.is(await ask(first, 'hivecade.status().stage'), 'play');

    await press(first, 'Escape');
    await until(async () => {
      await press(first, 'b');
      return ask(first, 'hivecade.status().score');
    });
    await ask(first, 'hivecade.pause()');
    await ask(first, 'hivecade.open("bee")');
    assert.equal(await found(first), ['coin', 'sonic']);
    await reload(first);
    assert.equal(await found(first), ['coin', 'sonic']);
    assert.match((await saves(first)).join(), /invaders\|1\|0\|Best/);
  });

  test('two tabs add to the same saves', async ({ open }) => {
    const first = await open();
    await openBee(first);
    await guess(first, 'coin');
    const second = await open();
    await switchTab(first, second);
    await guess(second, 'sonic');
    await switchTab(second, first);
    await guess(first, 'scoot');
    await switchTab(first, second);
    await reload(second);
    assert.equal(await found(second), ['coin', 'scoot', 'sonic']);
  });

  test("copies in two folders each start from 1.0.0's saves, and then keep their own", async ({ open }) => {
    const old = gunzipSync(readFileSync(new URL('../../fixtures/saves-1.0.0.bin.gz', import.meta.url)));
    const blank = await open('icon.svg', () => {});
    await blank.evaluate(
      (text) => localStorage.setItem('hivecade-saves', text),
      old.toString('latin1').padEnd(48 * 4096, '\xff'),
    );
    const one = await open('one/');
    await ask(one, 'hivecade.open("bee")');
    const finds = await found(one);
    assert.ok(finds.length);
    await ask(one, 'hivecade.open("bee", "new")');
    const two = await open('two/');
    await ask(two, 'hivecade.open("bee")');
    assert.equal(await found(two), finds);
    const again = await open('one/index.html');
    await ask(again, 'hivecade.open("bee")');
    assert.equal(await found(again), []);
  });

  test('saves that it cannot read are left alone, until she restores a backup or starts afresh', async ({ open }) => {
    const page = await open();
    for (const replace of [
      async () => restore(page, await backUp(page), 'Restored'),
      () => page.click('#start-afresh'),
    ]) {
      await page.evaluate("localStorage.setItem('hivecade:/:saves', 'from a later release')");
      await reload(page);
      await openBee(page);
      await guess(page, 'coin');
      await page.waitForSelector('#unkept:has-text("left alone")');
      assert.is(await page.evaluate("localStorage.getItem('hivecade:/:saves')"), 'from a later release');
      await page.evaluate('void (window.confirm = () => true)');
      await replace();
      await reload(page);
      await ask(page, 'hivecade.open("bee")');
      assert.equal([await found(page), await page.isVisible('#unkept')], [['coin'], false]);
    }
  });

  test('a backup is restored, and a damaged or oversized one refused', async ({ open }) => {
    const page = await open();
    await openBee(page);
    await guess(page, 'coin');
    const backup = await backUp(page);
    await guess(page, 'sonic');
    const before = await saves(page);
    await restore(page, backup.replace('bee', 'bed'), 'damaged');
    await restore(page, 'x'.repeat(2_000_000), 'at most');
    await restore(page, formatBackup(Array.from({ length: 200 }, (_, at) => `mine-${at}|1|0||0`)), '128');
    await restore(page, formatBackup(['bee-0|1|1||{}']), 'bee-0');
    assert.equal(await saves(page), before);
    await restore(page, `\ufeff${backup.replaceAll('\n', '\r\n')}`, 'Restored');
    await ask(page, 'hivecade.open("bee")');
    assert.equal(await found(page), ['coin']);
  });

  test('with storage full it warns, loses nothing while open, and stores once there is room', async ({ open }) => {
    const page = await open();
    await fillStorage(page);
    await openBee(page);
    await guess(page, 'coin');
    await page.waitForSelector('#unkept:has-text("not keeping")');
    await restore(page, formatBackup(await saves(page)), 'only until you leave');
    await pickBoard(page, 'pico-display-2');
    await page.click('#power');
    await ask(page, 'hivecade.open("bee")');
    await page.evaluate('localStorage.clear()');
    await guess(page, 'sonic');
    await page.waitForSelector('#unkept', { state: 'hidden' });
    await reload(page);
    assert.equal(await found(page), ['coin', 'sonic']);
  });
});
