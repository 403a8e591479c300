import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fromLetters } from '../../../src/games/wordle/rules/letters.ts';
import { has, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN, packFor, WAVESHARE } from '../../support/firmware.ts';
import { switchOn } from '../../support/player.ts';
import { LANGUAGES } from '../../support/word-lists.ts';
import { guessAll, openWordle, spellWithButtons, spellWithJoystick } from './wordle-player.ts';
import { wordsFor } from './words.ts';

const inLanguage = (player, language) => player.startWith({ language }).open('wordle', 7);
/** With two languages, the setting steps to the other. */
const otherLanguage = (player) => player.open('settings').choose('Wordle').open('wordle');

test('all eight languages fit together, and a number gives the word of the pack', async () => {
  const player = await switchOn();
  for (const code of LANGUAGES.slice(1)) player.install(code);
  for (const language of LANGUAGES) {
    const answer = fromLetters(wordsFor(language).answer(7)).toLowerCase();
    has(guessAll(inLanguage(player, language), answer).status, { language, state: 'won', answer });
  }
  assert.is(player.handheld.console, '');
});

test("a language's own letters are on the keyboard of every glass", async () => {
  for (const board of EACH_SCREEN) {
    const player = await switchOn(board);
    for (const [code, letters] of Object.entries({ sv: 'ÅÄÖ', de: 'ÄÖÜ', es: 'Ñ' }))
      shows(inLanguage(player.install(code), code), ...letters);
  }
});

test('they can be typed with the buttons and with the joystick', async () => {
  const swedish = (player, word) => spellWithJoystick(player, word, ['qwertyuiopå', 'asdfghjklöä', 'zxcvbnm']);
  for (const [board, spell] of [
    [DISPLAY_PACK, spellWithButtons],
    [WAVESHARE, swedish],
  ]) {
    const player = inLanguage((await switchOn(board)).install('sv'), 'sv');
    assert.equal(spell(player, 'väder').hold('b').status.guesses, ['väder']);
  }
});

test('ligatures, ß and decomposed accents are folded alike when guessed and when typed', async () => {
  const player = (await switchOn()).install('fr').install('de');
  for (const [language, text, word] of [
    ['fr', 'CŒUR', 'coeur'],
    ['fr', 'e\u0301cole', 'ecole'],
    ['de', 'süße', 'süsse'],
    ['de', 'Ku\u0308che', 'küche'],
  ]) {
    assert.equal(guessAll(inLanguage(player, language), text).status.guesses, [word]);
    inLanguage(player, language).call('type', `${text}\n`);
    assert.equal(player.status.guesses, [word]);
  }
});

test("changing language keeps each one's game, half-typed row and statistics", async () => {
  const player = guessAll((await openWordle()).install('sv'), 'those').tap('b');
  guessAll(player, 'crane').call('type', 'mo');
  const english = player.status;
  shows(player.pause().choose('Language'), 'English', 'Now', 'Svenska');
  has(player.choose('Svenska').status, { language: 'sv', guesses: [], typed: '' });
  guessAll(player, 'VÄDER').call('type', 'skö');
  const swedish = player.status;
  has(swedish, { guesses: ['väder'], typed: 'skö' });
  assert.equal([english.statistics.played, swedish.statistics.played], [1, 0]);
  assert.equal(otherLanguage(player).status, english);
  assert.equal(otherLanguage(player).reboot().status, swedish);
});

const flipped = (share) => (pack) =>
  pack.map((byte, at) => (at === Math.floor((pack.length - 1) * share) ? byte ^ 1 : byte));

for (const [fault, damage] of Object.entries({
  missing: undefined,
  empty: () => new Uint8Array(0),
  'cut short': (pack) => pack.slice(0, 259 * 20),
  'wrong in its first byte': flipped(0),
  'wrong in its header': flipped(0.001),
  'wrong in the middle': flipped(0.5),
  'wrong in its last byte': flipped(1),
})) {
  test(`a pack that is ${fault} gets a message and English, and its game is kept`, async () => {
    const player = guessAll(inLanguage((await switchOn()).install('sv'), 'sv'), 'väder');
    const swedish = player.status;
    if (damage) player.install('sv', damage(packFor('sv')));
    else player.handheld.evaluate('require("fs").unlink("/wordle-sv.pack")');
    shows(player.reboot().wait(4000), 'Back to English', 'Svenska', damage ? 'damaged' : 'installed');
    has(spellWithButtons(player.tap('y'), 'crane').hold('b').status, { language: 'en', guesses: ['crane'] });
    // A pack that was only missing is still the chosen one.
    player.install('sv');
    assert.equal((damage ? otherLanguage(player) : player.open('launcher').open('wordle')).status, swedish);
  });
}

test('damage that a guess meets before the idle check does also leads to English', async () => {
  const pack = packFor('sv');
  const player = inLanguage((await switchOn()).install('sv'), 'sv');
  player.install(
    'sv',
    pack.map((byte, at) => (at > pack.length * 0.15 && at < pack.length * 0.7 ? byte ^ 1 : byte)),
  );
  player.open('launcher').call('open', 'wordle');
  for (let taps = 0; taps < 5 && player.status.language === 'sv'; taps++) player.tap('b');
  shows(player, 'Back to English');
  has(player.tap('y').status, { game: 'wordle', language: 'en' });
});

test.run();
