import * as assert from 'uvu/assert';
import { ask, found, guess, inBrowsers, openBee, pickBoard, reload } from './browser.ts';

const kept = (page) => page.waitForFunction('!!navigator.serviceWorker.controller');
const release = (page) => page.evaluate('window.release');

/** Has the browser look for an update, and returns how the new worker fared. */
const update = (page) =>
  page.evaluate(`navigator.serviceWorker.ready.then((registration) => new Promise((done) => {
    registration.onupdatefound = ({ target: { installing: worker } }) => {
      worker.onstatechange = () => /activated|redundant/.test(worker.state) && done(worker.state);
    };
    registration.update().catch(() => {});
  }))`);

inBrowsers('The offline copy of the site', (test, browserName) => {
  test('after one visit to a sub-folder, every page, board and pack is there', async ({ open, site }) => {
    await site.publish('first');
    const page = await open('one/');
    await openBee(page);
    await guess(page, 'coin');
    await kept(page);
    site.close();
    await reload(page);
    await pickBoard(page, 'waveshare-lcd-1.3');
    await guess(page, 'sonic');
    assert.equal(await found(page), ['coin', 'sonic']);
    assert.is((await ask(page, 'hivecade.about().packs')).length, 8);
    await open('one/setup', (tab) => tab.waitForSelector('input[value=picosystem]', { state: 'attached' }));
  });

  test('an update comes whole or not at all, and keeps the saves', async ({ open, site }) => {
    await site.publish('first');
    const page = await open();
    await openBee(page);
    await guess(page, 'coin');
    await kept(page);

    await site.publish('second');
    site.intercept = (request, response, serve) => (/wordle-sv/.test(request.url) ? response.end('Sign in') : serve());
    assert.is(await update(page), 'redundant');
    await reload(page);
    assert.is(await release(page), 'first');

    site.intercept = (_request, _response, serve) => serve();
    while (!(await page.isVisible('#update'))) await page.evaluate('dispatchEvent(new Event("online"))');
    site.close();
    // The open page goes on with its own release's files.
    await pickBoard(page, 'pico-display-2');
    await guess(page, 'sonic');
    await page.click('#reload');
    await page.waitForFunction("window.release === 'second' && performance.getEntriesByName('complete').length");
    assert.equal(await found(page), ['coin', 'sonic']);
  });

  test("the package's own server is asked before the copy, so a rebuild shows at once", async ({ open, site }) => {
    await site.publish('local');
    const page = await open();
    await kept(page);
    await site.publish('second');
    await reload(page);
    assert.is(await release(page), 'second');
  });

  if (browserName === 'Chromium') {
    test('it can be installed', async ({ open, context }) => {
      const tools = await context.newCDPSession(await open('one/'));
      const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
      assert.equal(
        installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
        [],
      );
    });
  }
});
