import * as assert from 'uvu/assert';
import { ask, found, guess, inChromium, openBee, picture, press, reload } from './browser.ts';

async function pickEdition(page, code) {
  await page.selectOption('#edition', code);
  // The server builds it first.
  await page.waitForSelector(`html[lang=${code}]`, { timeout: 300_000 });
  await picture(page);
}

inChromium('The editions on the page', (test) => {
  test('one is chosen, spoken in its language, remembered, and left with nothing lost', async ({ open }) => {
    const page = await open();
    await openBee(page);
    await guess(page, 'coin');
    await pickEdition(page, 'fr');
    await reload(page);
    assert.is(await ask(page, 'hivecade.about().edition'), 'fr');
    assert.ok((await ask(page, 'hivecade.about().packs')).includes('en'));
    await ask(page, 'hivecade.open("bee", "new")');
    await press(page, 'Escape');
    await page.waitForSelector('#announcements[lang=fr] p:has-text("Sélection")', { state: 'attached' });
    assert.match(await page.textContent('#screen-text'), /Sélection ?: Reprendre.*Boutons/);

    await pickEdition(page, 'en');
    await ask(page, 'hivecade.open("bee")');
    assert.equal(await found(page), ['coin']);
  });
});
