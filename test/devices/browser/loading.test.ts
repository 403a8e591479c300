import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { ask, found, guess, inBrowsers, noticed, openBee, pickBoard, ready, reload, until } from './browser.ts';

const VIEWPORTS = [
  [390, 844],
  [844, 390],
  [320, 568],
  [667, 375],
  [1366, 650],
];

const refuse = (pattern) => (request, response, serve) =>
  pattern.test(request.url) ? response.writeHead(404).end() : serve();

/** What is wrong with these elements: out of view, or on top of each other. */
const misplaced = (page, selector) =>
  page.$$eval(selector, (elements) => {
    const boxes = elements
      .map((element) => ({ name: element.id || element.outerHTML, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width);
    const faults = boxes
      .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      .map(({ name }) => `${name} is out of view`);
    for (const [at, { name, box }] of boxes.entries()) {
      for (const { box: other } of boxes.slice(0, at)) {
        const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
        const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
        if (across > 1 && down > 1) faults.push(`${name} lies on another`);
      }
    }
    return faults;
  });

const CONTROLS = '#screen, [data-button], [data-stick], #pause';
const GERMAN = JSON.stringify(['settings|1|0||{"language":"de"}']);

const hang = (pattern) => (request, _response, serve) => pattern.test(request.url) || serve();
const playable = (page) => page.waitForSelector('#loading', { state: 'hidden' });

/** Runs in the page. Long timers wait until the test calls `passTime`. */
const HOLD_LONG_TIMERS = `{
  const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
  setTimeout = (work, ms) => {
    const id = set(ms < 10_000 ? work : () => {}, ms);
    if (ms >= 10_000) held.set(id, work);
    return id;
  };
  clearTimeout = (id) => (held.delete(id), clear(id));
  window.passTime = () => [...held].forEach(([id, work]) => held.delete(id) && work());
}`;

inBrowsers('The layout and loading of the page', (test) => {
  test('every board fits a phone either way up and a small laptop', async ({ open }) => {
    const page = await open();
    for (const { id, screen } of BOARDS) {
      await pickBoard(page, id);
      for (const [width, height] of VIEWPORTS) {
        await page.setViewportSize({ width, height });
        assert.equal(await misplaced(page, CONTROLS), [], `${id} in ${width}x${height}`);
        const shown = await page.locator('#screen').boundingBox();
        assert.ok(shown.width >= 0.8 * screen.width, `${id} is ${shown.width} wide in ${width}x${height}`);
      }
    }
  });

  test('messages are in view and cover no control, and the daily opens in view', async ({ open, site }) => {
    const blank = await open('icon.svg', () => {});
    await blank.evaluate("localStorage.setItem('hivecade:/:saves', 'damaged')");
    site.intercept = refuse(/wordle-de/);
    const page = await open();
    for (const [width, height] of VIEWPORTS) {
      await page.setViewportSize({ width, height });
      await page.click('#copy-result');
      await noticed(page, 'Finish');
      assert.equal(await misplaced(page, '#notice, #copy-result, #daily'), [], `${width}x${height}`);
      await page.click('#daily');
      assert.equal(await misplaced(page, '#screen, [data-button]'), [], `${width}x${height}`);
      await page.evaluate('scrollTo(0, 0)');
      await until(async () => !(await misplaced(page, `${CONTROLS}, #unkept`)).length);
    }
  });

  test('it says that it is loading, why it failed, and tries again', async ({ open, site, errors }) => {
    const held = new Promise((resolve) => {
      site.intercept = (request, response, serve) => (/games.bin/.test(request.url) ? resolve(response) : serve());
    });
    const page = await open('', (tab) => tab.waitForSelector('#loading:has-text("Loading")'));
    assert.equal(await misplaced(page, CONTROLS), []);
    (await held).end('<p>Please sign in to this network');
    await page.waitForSelector('#loading:has-text("arrived damaged")');
    // Firefox logs a failed stream even when it is caught.
    errors.length = 0;
    site.intercept = refuse(/^$/);
    await page.click('#retry');
    await ready(page);
    assert.is(await ask(page, 'hivecade.status().game'), 'launcher');
  });

  test('the games are fetched once, however many boards are tried', async ({ open, site }) => {
    const asked = [];
    site.intercept = (request, _response, serve) => asked.push(request.url) && serve();
    await pickBoard(await open(), 'picosystem');
    assert.is(asked.filter((url) => url.includes('games.bin')).length, 1);
  });

  test('a missing pack or board is named, and the rest plays on', async ({ open, site }) => {
    site.intercept = refuse(/wordle-de|waveshare/);
    const page = await open();
    await noticed(page, 'Could not load German.');
    await openBee(page);
    await guess(page, 'coin');
    await page.selectOption('#board', 'waveshare-lcd-1.3');
    await noticed(page, 'Could not load the games');
    assert.is(await page.inputValue('#board'), BOARDS[0].id);
    await reload(page);
    assert.equal(await found(page), ['coin']);
    assert.ok(await ask(page, 'require("fs").exists("/wordle-sv.pack")'));
    site.intercept = refuse(/^$/);
    await page.evaluate('dispatchEvent(new Event("online"))');
    await until(() => ask(page, 'require("fs").exists("/wordle-de.pack")'));
  });

  test('downloads that hang keep nobody from playing, and are given up', async ({ open, site, context, errors }) => {
    await context.addInitScript(HOLD_LONG_TIMERS);
    const page = await open();
    await openBee(page);
    await guess(page, 'coin');
    site.intercept = hang(/wordle-fr|meanings/);
    await page.reload();
    await playable(page);
    await guess(page, 'sonic');
    assert.equal(await found(page), ['coin', 'sonic']);
    await page.evaluate('passTime()');
    await noticed(page, 'the meanings');

    site.intercept = hang(/firmware/);
    await page.reload();
    await page.evaluate('passTime()');
    await page.waitForSelector('#loading:has-text("stopped answering")');
    // On a slow machine a download is still flowing when it is given up, and Firefox reports that although it is caught.
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('AbortError')));
  });

  test('a pack that fails once leaves the language as it was', async ({ open, site }) => {
    const page = await open();
    await ask(page, `hivecade.restore(${GERMAN}), hivecade.open("wordle"), hivecade.guess("katze")`);
    site.intercept = refuse(/wordle-de/);
    await reload(page);
    await ask(page, 'hivecade.open("wordle"), hivecade.guess("crane")');
    await openBee(page);
    await guess(page, 'coin');
    site.intercept = refuse(/^$/);
    await reload(page);
    const { language, guesses } = await ask(page, '(hivecade.open("wordle"), hivecade.status())');
    assert.equal([language, guesses], ['de', ['katze']]);
  });
});
