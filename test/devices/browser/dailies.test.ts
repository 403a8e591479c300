import * as assert from 'uvu/assert';
import { ask, inChromium, noticed, reload } from './browser.ts';

/** Runs in the page, whose local date is then what `localStorage.date` says. */
const SET_THE_DATE = `Date = class extends Date {
  constructor(...values) { super(...(values.length ? values : [(localStorage.date ?? '2027-03-14') + 'T23:50'])); }
}`;

async function copied(page, button) {
  await page.evaluate('navigator.clipboard.writeText = async (text) => { window.copied = text; }; 0');
  await page.click(button);
  await noticed(page, 'Copied');
  return page.evaluate('copied');
}

const statusOf = (page, game) => ask(page, `(hivecade.open("${game}"), hivecade.status())`);

inChromium('The daily puzzles on the page', (test) => {
  test("Today has the computer's date, after a power cycle and after midnight too", async ({ open, context }) => {
    await context.addInitScript(SET_THE_DATE);
    const page = await open();
    await page.click('#power');
    assert.is((await statusOf(page, 'today')).date, '2027-03-14');
    await page.evaluate('localStorage.date = "2027-03-15"');
    await statusOf(page, 'launcher');
    assert.is((await statusOf(page, 'today')).date, '2027-03-15');
  });

  test('both results are copied, also after the next puzzle, a reload and another game', async ({ open, context }) => {
    await context.addInitScript(SET_THE_DATE);
    const page = await open();
    await page.click('#copy-bee');
    await noticed(page, 'Find a word');
    await page.click('#daily-bee');
    const word = await ask(
      page,
      `(() => { for (var at = 0; at < 20; at++) { var hint = hivecade.guess('-hint'); if (/^[A-Z]+$/.test(hint)) return hint; } })()`,
    );
    await ask(page, `hivecade.guess("${word}"), hivecade.open("bee", "new")`);
    await page.click('#daily');
    for (const guess of ['crane', 'moist', 'bulky', 'fudge', 'whelp', 'vixen'])
      await ask(page, `hivecade.guess("${guess}")`);
    await ask(page, 'hivecade.open("wordle", "new")');
    await reload(page);
    await statusOf(page, 'pong');

    assert.match(await copied(page, '#copy-result'), /^Hivecade Wordle English #73 .\/6\n[🟩🟨⬛]{5}/u);
    const bee = await copied(page, '#copy-bee');
    assert.match(bee, /^Hivecade Bee 2027-03-14\n.*\n1 of \d+ words/s);
    assert.not.match(bee.toUpperCase(), word);
    assert.is(await ask(page, 'hivecade.status().game'), 'pong');
  });
});
