import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { BROWSERS, CHROMIUM } from '../../../scripts/site/browsers.ts';
import { buildContent } from '../../../scripts/site/build.ts';
import { serveOtherEditions } from '../../../scripts/site/editions.ts';
import { layOutRelease, writeRelease } from '../../../scripts/site/release.ts';
import { cached } from '../../support/cached.ts';
import { scratchFolder } from '../../support/scratch.ts';

const content = cached(() => buildContent({}));
const serveEdition = serveOtherEditions();

/** Each `name` gives another release, whose play page has that in `window.release`. */
const releaseFolder = cached(async (name) => {
  const folder = scratchFolder();
  const [pages, files] = await content();
  const script = Buffer.concat([files.get('main.js'), Buffer.from(`;window.release = '${name}'`)]);
  await writeRelease(folder, await layOutRelease(pages, new Map(files).set('main.js', script), name === 'local'));
  return folder;
});

/**
 * Serves the site on a port of its own, at the root and under /one/ and /two/. `intercept` may answer instead. It
 * withholds the service worker, and so the offline copy, until a release is published.
 */
async function host() {
  let serveFile = sirv(await releaseFolder('first'), { dev: true });
  let hasWorker = false;
  const site = {
    intercept: (_request, _response, serve) => serve(),
    async publish(name) {
      serveFile = sirv(await releaseFolder(name), { dev: true });
      hasWorker = true;
    },
  };
  const server = createServer((request, response) => {
    request.url = request.url.replace(/^\/(one|two)\//, '/');
    if (!hasWorker && request.url.endsWith('worker.js')) response.writeHead(404).end();
    else site.intercept(request, response, () => serveFile(request, response, () => serveEdition(request, response)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  });
}

/**
 * Runs in the page. A busy machine may leave any gap between a key going down and coming up, and the handheld would take
 * that for a hold. So the time that its frames are given stands still while one key or finger is down.
 */
const KEEP_TAPS_SHORT = `{
  const request = requestAnimationFrame;
  let [down, before, lost] = [0, 0, 0];
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, ({ isTrusted }) => (down += isTrusted), true);
  for (const type of ['keyup', 'pointerup']) addEventListener(type, () => (down = 0), true);
  requestAnimationFrame = (frame) => request((now) => {
    if (down === 1) lost += now - before;
    before = now;
    frame(now - lost);
  });
}`;

/** Waits until the page plays and has its packs. */
export const ready = (page) => page.waitForFunction("performance.getEntriesByName('complete').length > 0");

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/**
 * Runs the tests that `define` adds, in each browser that is installed. A test is given `{ open, context, site }`: a
 * function that opens a tab, a profile of its own, and its server. Any uncaught error in a page fails it.
 */
export function inBrowsers(title, define, browsers = BROWSERS) {
  for (const { name, launch } of browsers) {
    if (!launch) {
      console.log(`Skipped "${title}" in ${name}, which is not on PATH.`);
      continue;
    }
    const test = suite(`${title}, in ${name}`);
    let browser: Awaited<ReturnType<typeof launch>>;
    test.before(async () => {
      browser = await launch();
    });
    test.after(() => browser?.close());
    const add = (what, play) =>
      test(what, async () => {
        const [site, errors] = [await host(), []];
        const context = await browser.newContext({ hasTouch: true });
        context.setDefaultTimeout(60_000);
        await context.addInitScript(KEEP_TAPS_SHORT);
        context.on('weberror', (error) => errors.push(error.error().message));
        async function open(path = '', wait = ready) {
          const page = await context.newPage();
          await page.goto(site.url + path);
          await wait(page);
          return page;
        }
        try {
          await play({ open, context, site, errors });
        } finally {
          await context.close();
          site.close();
        }
        assert.equal(errors, []);
      });
    define(add, name);
    test.run();
  }
}

/** For what does not depend on the browser. */
export const inChromium = (title, define) => inBrowsers(title, define, [CHROMIUM]);

/** Enters a line in the page's console, and returns what it prints. */
export const enter = (page, line) =>
  page.evaluate(async (text) => {
    const output = document.getElementById('console-output');
    await new Promise(requestAnimationFrame);
    output.replaceChildren();
    document.getElementById('console-input').value = text;
    document.getElementById('console-form').requestSubmit();
    while (!output.textContent) await new Promise(requestAnimationFrame);
    return output.textContent.slice(`> ${text}\n`.length).trim();
  }, line);

/** The value of an expression on the page's console. */
export async function ask(page, expression) {
  const shown = (await enter(page, `JSON.stringify([${expression}])`)).split('\n').at(-1);
  assert.match(shown, /^'\[/, shown);
  return JSON.parse(shown.slice(1, -1))[0];
}

export const picture = (page) =>
  page.evaluate(
    'new Promise((done) => requestAnimationFrame(() => done(document.querySelector("canvas").toDataURL())))',
  );

export const noticed = (page, text) => page.waitForSelector(`#notice:has-text("${text}")`);

export async function pickBoard(page, id) {
  await page.selectOption('#board', id);
  await page.waitForSelector('#notice:empty', { state: 'attached' });
  await picture(page);
}

export const found = async (page) => (await ask(page, 'hivecade.status().found')).sort();
export const guess = (page, word) => page.keyboard.type(`${word}\n`);
export const openBee = (page) => ask(page, 'hivecade.open("bee", "constri")');

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Waits for a state that only the test can see. */
export async function until(holds) {
  for (let looks = 0; !(await holds()); looks++) assert.ok(looks < 2000, `Never true: ${holds}`);
}
