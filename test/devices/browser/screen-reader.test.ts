import axe from 'axe-core';
import * as assert from 'uvu/assert';
import { guess, inChromium, noticed, openBee, pickBoard, press } from './browser.ts';

const hears = (page, text) => page.waitForSelector(`#announcements p:has-text("${text}")`, { state: 'attached' });

inChromium('The page with a screen reader', (test) => {
  test('it tells each screen and verdict, again when asked, and takes clicks with no pointer', async ({ open }) => {
    const page = await open();
    await openBee(page);
    await hears(page, 'C (centre letter)');
    await guess(page, 'coin');
    await hears(page, '+1');
    await page.evaluate('announcements.replaceChildren()');
    await press(page, '?');
    await hears(page, 'Letters: C');
    await press(page, 'Escape');
    await hears(page, 'Selected: Resume');
    await page.evaluate('announcements.replaceChildren(), document.querySelector("[data-button=a]").click()');
    await hears(page, 'Help');
  });

  test('axe-core finds no fault, with every message showing', async ({ open }) => {
    const blank = await open('icon.svg', () => {});
    await blank.evaluate("localStorage.setItem('hivecade:/:saves', 'damaged')");
    const page = await open();
    await pickBoard(page, 'waveshare-lcd-1.3');
    await page.click('#licences summary');
    await page.waitForSelector('#licences-text:has-text("Kevin Atkinson")');
    await page.click('#copy-result');
    await noticed(page, 'Finish');
    await page.evaluate(`update.hidden = false; ${axe.source}; 0`);
    const faults = await page.evaluate(
      'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))',
    );
    assert.equal(faults, []);
  });
});
