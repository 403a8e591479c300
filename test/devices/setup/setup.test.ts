import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { editionPartPath } from '../../../devices/browser/site.ts';
import { emulatorAvailable } from '../../../devices/emulator/runtime-files.ts';
import { KALUMA_URL } from '../../../devices/flash-image/runtime.ts';
import { encodeUf2 } from '../../../devices/flash-image/uf2.ts';
import { offeredEditions } from '../../../scripts/build/editions.ts';
import { succeeds } from '../../scripts/cli/support.ts';
import { shows } from '../../support/expect.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { inBrowsers } from '../browser/browser.ts';
import { dragOnto, firstStart, kalumaUf2, newBoard, smallPack } from '../flash-image/support.ts';
import { choose, downloaded, fitsWidth, passesAxe } from './support.ts';

const STUB_KALUMA = encodeUf2([[0, Buffer.from('kaluma-rp2-pico-1.2.1')]]);

const openSetup = (open) => open('setup/', (page) => page.waitForSelector('.board'));
const says = (page, id, text) => page.waitForSelector(`#${id}:has-text('${text}')`);
const fault = (page, id, text) => says(page, `${id}-fault`, text);
const make = (page) => downloaded(page, () => page.click('#make'));

/** What a picture of the preview says, once it has caught up. */
async function pictured(page, canvas) {
  await page.waitForSelector('#preview[aria-busy=false]');
  return page.getAttribute(canvas, 'aria-label');
}

const FRUIT = 'English,French\napple,pomme\ngrape,raisin\npeach,pêche\n';
const ANIMALS = 'Week 3 spelling:\n1. tiger\n2. elephant\n3. zebra\n';

inBrowsers('the set-up page', (test, browser) => {
  test('what is missing or wrong is named, and the first click after mending it makes the file', async ({ open }) => {
    const page = await openSetup(open);
    await page.setViewportSize({ width: 320, height: 600 });
    await page.click('#make');
    await fault(page, 'boards', 'Choose your board');
    await fault(page, 'kaluma', 'Add kaluma-rp2-pico-1.2.1.uf2');
    await page.check('[value="pico-display"]');
    await choose(page, '#kaluma', '<i>holiday.jpg', 'not a UF2');
    await fault(page, 'kaluma', '<i>holiday.jpg: This is not');
    await choose(page, '#kaluma', 'w.uf2', encodeUf2([[0, Buffer.from('kaluma-rp2-pico-w-1.2.1')]]));
    await fault(page, 'kaluma', 'for the pico-w');
    assert.is(await page.getAttribute('#kaluma-fault a', 'href'), KALUMA_URL);
    await choose(page, '#kaluma', 'kaluma.uf2', STUB_KALUMA);
    await says(page, 'kaluma-state', 'could not be checked');
    await choose(page, '#lists', 'cut.pack', smallPack('pets', 'horse').bytes.subarray(9));
    await says(page, 'lists-refused', 'Not added: cut.pack: ');
    await choose(page, '#lists', 'fruit.csv', FRUIT);
    await page.waitForSelector('#own-lists .fault');
    await page.fill('#owner', 'Łucja');
    await fault(page, 'owner', 'Ł');
    await page.fill('#greeting', 'a'.repeat(119));
    await says(page, 'greeting-count', '119 of 120');
    await page.click('#make');
    await page.waitForSelector('#make:not([aria-disabled])');
    assert.is(await page.locator('#made a').count(), 0);
    await fitsWidth(page);
    if (browser === 'Chromium') await passesAxe(page);
    await page.click('#own-lists button');
    await page.fill('#owner', 'Lucja');
    await page.click('#make');
    await page.waitForSelector('#made a[download="hivecade-pico-display.uf2"]');
  });

  // Playwright cannot see Firefox's downloads.
  if (browser !== 'Chromium') return;

  test('the preview follows the typing, and a reload keeps every choice', async ({ open }) => {
    const page = await openSetup(open);
    for (const choice of ['[value=picosystem]', '[name=language][value=sv]']) await page.check(choice);
    await choose(page, '#lists', 'animals.txt', ANIMALS);
    await page.selectOption('#first-language', 'animals');
    await page.check('#no-holds');
    await page.fill('#owner', 'Nonna');
    await page.fill('#greeting', 'Many happy returns');
    assert.match(await pictured(page, '#preview-start'), /Many happy.*returns/);
    assert.match(await pictured(page, '#preview-games'), /Nonna.*Wordle/);

    const state = () =>
      page.evaluate(() => [
        ...[...document.forms[0].elements].map(({ value, checked }) => `${value} ${checked}`),
        document.forms[0].textContent,
      ]);
    const before = await state();
    await page.reload();
    await pictured(page, '#preview-start');
    assert.equal(await state(), before);
    assert.ok(await page.isVisible('#hold-closed'));
  });

  test("the card has the board's own buttons, and fits one sheet", async ({ open }) => {
    const page = await openSetup(open);
    await page.evaluate('void (window.print = () => document.body.classList.add("printed"))');
    await page.check('[value="waveshare-lcd-2"]');
    await page.click('#print');
    await page.waitForSelector('.printed');
    assert.match(await page.textContent('#card'), 'In any game, hold 0 and 1 together.');
    assert.is((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g).length, 1);
  });

  test('a board that is changed while the file is made gets its own file', async ({ open, site }) => {
    const page = await openSetup(open);
    await page.check('[value="pico-display"]');
    await choose(page, '#kaluma', 'kaluma.uf2', STUB_KALUMA);
    const { promise: asked, resolve } = Promise.withResolvers();
    site.intercept = (request, _response, serve) => (request.url.includes('meanings') ? resolve(serve) : serve());
    const { name } = await downloaded(page, async () => {
      await page.click('#make');
      const serve = await asked;
      await page.check('[value="picosystem"]');
      serve();
    });
    assert.is(name, 'hivecade-picosystem.uf2');
  });

  test('it makes the same file as the command, and asks no other host for anything', async ({
    open,
    context,
    site,
  }) => {
    const requests = [];
    context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    const page = await openSetup(open);
    assert.is(await page.locator('.board svg').count(), BOARDS.length);
    assert.is(await page.getAttribute('#kaluma-link', 'href'), KALUMA_URL);
    await page.check('[value="pico-display-2"]');
    for (const code of ['fr', 'sv']) await page.check(`[name=language][value=${code}]`);
    for (const id of ['large-text', 'no-holds', 'quick-keys']) await page.check(`#${id}`);
    await page.selectOption('#first-language', 'fr');
    await choose(page, '#lists', 'fruit.csv', FRUIT);
    await page.selectOption('#own-lists select', { index: 1 });
    await choose(page, '#words-file', 'animals.txt', ANIMALS);
    await says(page, 'words-count', '3 words');
    const gift = { owner: 'Zoë', greeting: '<b>Hello</b>', firstBee: 'constri' };
    for (const [id, text] of Object.entries(gift)) await page.fill(`#${id}`, text);
    await choose(page, '#kaluma', 'kaluma.uf2', STUB_KALUMA);
    const { name, bytes } = await make(page);

    const folder = scratchFolder();
    writeFileSync(join(folder, 'kaluma.uf2'), STUB_KALUMA);
    writeFileSync(join(folder, 'fruit.csv'), FRUIT);
    writeFileSync(join(folder, 'animals.txt'), ANIMALS);
    await succeeds(['words', 'fruit.csv', '--column', '1', '--accept', 'en'], { folder });
    const options = [
      ...['--large-text', '--no-holds', '--quick-keys', '--wordle-language', 'fr'],
      '--owner',
      gift.owner,
      '--greeting',
      gift.greeting,
      '--bee-words',
      'animals.txt',
      '--first-bee',
      gift.firstBee,
    ];
    await succeeds(
      ['uf2', '--firmware', 'kaluma.uf2', '-b', 'pico-display-2', '-l', 'fr,sv,wordle-fruit.pack', ...options],
      { folder },
    );
    assert.is(Buffer.compare(bytes, readFileSync(join(folder, name))), 0);
    assert.equal(
      requests.filter((request) => !request.replace('blob:', '').startsWith(`GET ${site.url}`)),
      [],
    );
  });

  const [, edition] = offeredEditions();
  if (!edition) console.log('Skipped the set-up of another edition: none is translated.');
  else
    test('another edition has its own card, English as a pack and no meanings', async ({ open, site }) => {
      // The test's server builds an edition when first asked, which the page might take for a hung download.
      await fetch(`${site.url}release-0/${editionPartPath(edition)}`).then((response) => response.arrayBuffer());
      const page = await openSetup(open);
      await page.evaluate('void (window.print = () => document.body.classList.add("printed"))');
      for (const choice of ['[value=picosystem]', `[name=edition][value=${edition}]`, '[name=language][value=en]'])
        await page.check(choice);
      await page.fill('#words', 'Bärbel');
      await choose(page, '#kaluma', 'kaluma.uf2', STUB_KALUMA);
      const { name, bytes } = await make(page);
      await page.click('#print');
      await page.waitForSelector('.printed');
      assert.not.match(await page.textContent('#card'), 'Your Hivecade');

      const folder = scratchFolder();
      writeFileSync(join(folder, 'kaluma.uf2'), STUB_KALUMA);
      const options = ['-b', 'picosystem', '--edition', edition, '-l', 'en', '--bee-words', 'Bärbel'];
      await succeeds(['uf2', '--firmware', 'kaluma.uf2', ...options], { folder });
      assert.is(Buffer.compare(bytes, readFileSync(join(folder, name))), 0);
    });

  if (!emulatorAvailable("booting the set-up page's file")) return;

  test('its file makes a blank board complete', async ({ open }) => {
    const page = await openSetup(open);
    await page.check('[value="pico-display"]');
    await page.fill('#owner', 'Zoë');
    await page.fill('#greeting', 'Happy birthday');
    await choose(page, '#kaluma', 'kaluma.uf2', kalumaUf2());
    await choose(page, '#lists', 'pets.pack', smallPack('pets', 'horse').bytes);
    await page.waitForSelector('#drop.ready');
    await page.waitForSelector('#own-lists li');
    const emulator = newBoard();
    dragOnto(emulator.flash, (await make(page)).bytes);
    const player = firstStart(emulator);
    shows(player, 'For Zoë', 'Happy birthday');
    assert.equal(player.call('about').packs, ['pets', 'meanings']);
    assert.match(player.call('define', 'geese'), 'goose');
  });
});
