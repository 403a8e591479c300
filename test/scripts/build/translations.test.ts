import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { keyOf, sourceMessages } from '../../../scripts/build/messages.ts';
import { readTranslations } from '../../../scripts/build/translations.ts';
import { ROOT } from '../../../scripts/root.ts';
import { updatePoFile } from '../../../scripts/texts/update.ts';
import { scratchFolder } from '../../support/scratch.ts';

const test = suite('translations');

const MENU = 'src/shell/menu.ts';
const message = (english, more = {}) => ({ context: '', english, places: [`${MENU}:7`], notes: new Set(), ...more });
const byKey = (...messages) => new Map(messages.map((one) => [keyOf(one), one]));
const HOLD = message('Hold {choose} for {0}');
const WORDS = message('1 word', { englishPlural: '{0} words' });

const hold = (text) => `msgid "Hold {choose} for {0}"\nmsgstr "${text}"\n`;
const words = (one, other) => `msgid "1 word"\nmsgid_plural "{0} words"\nmsgstr[0] "${one}"\nmsgstr[1] "${other}"\n`;

/** Its first entry starts on line 4. */
function poFile(entries, convert = (text) => text) {
  const path = join(scratchFolder(), 'texts.po');
  writeFileSync(path, convert(`msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n${entries}`));
  return path;
}

const formsIn = (path, wanted, ...others) =>
  readTranslations('fr', path, byKey(wanted, ...others)).formsOf(wanted, join(ROOT, wanted.places[0].split(':')[0]));

test('a file reads the same however its editor saved it', () => {
  const typed = hold('{0}\u202f: l’été… {choose}');
  for (const convert of [
    (text) => text,
    (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    (text) => text.normalize('NFD'),
  ])
    assert.equal(formsIn(poFile(typed, convert), HOLD), ["{0}\u00a0: l'été... {choose}"]);
});

test('each kind of fault is refused by file and line', () => {
  const good = hold('{0} {choose}');
  for (const [entries, wanted, pattern] of [
    [hold(''), HOLD, /texts\.po:5: .* is not translated/],
    [`#, fuzzy\n${good}`, HOLD, /texts\.po:6: .* fuzzy/],
    [hold('{0}'), HOLD, /texts\.po:5: .* lacks \{choose\}/],
    [hold('{0} {1} {choose}'), HOLD, /texts\.po:5: .* has \{1\}/],
    [hold('{0}|{choose}'), HOLD, /texts\.po:5: .* as many \|/],
    [hold('{0} ß {choose}'), HOLD, /texts\.po:5: the fonts have no "ß"/],
    [`${good}\nmsgctxt "old"\nmsgid "Gone"\nmsgstr "Parti"`, HOLD, /texts\.po:9: the source no longer has "Gone"/],
    ['', HOLD, /menu\.ts:7: .*texts\.po lacks "Hold/],
    [hold('a "b" c'), HOLD, /texts\.po:5: /],
    [words('1 mot', '{0} mots'), WORDS, /texts\.po:6: "1 mot" lacks \{0\}/],
  ])
    assert.throws(() => formsIn(poFile(entries), wanted), pattern, `${pattern}`);
  assert.equal(formsIn(poFile(words('{0} mot', '{0} mots')), WORDS), ['{0} mot', '{0} mots']);
});

test('the printed card may have any character', () => {
  const card = { ...HOLD, places: ['devices/setup/card-text.ts:1'] };
  assert.equal(formsIn(poFile(hold('{0} — {choose} €')), card), ['{0} — {choose} €']);
});

test("a user's own game stays wholly in English, until the file has a text of its own", () => {
  const shared = { ...HOLD, places: ['src/games/mine/index.ts:1', `${MENU}:7`] };
  const [own, other] = ['Mine', 'More'].map((text) => message(text, { places: ['src/games/mine/index.ts:2'] }));
  const good = hold('{0} {choose}');
  assert.equal(formsIn(poFile(good), shared, own, other), [HOLD.english]);
  assert.throws(() => formsIn(poFile(`${good}\nmsgid "Mine"\nmsgstr "Mien"`), shared, own, other), /lacks "More"/);
});

test('an update keeps translations and their comments, and a dropped one until all is translated', () => {
  const path = poFile(`# Checked.\n${hold('{0} {choose}')}\n${words('{0} mot', '{0} mots')}`);
  assert.is(updatePoFile(path, 'fr', byKey(HOLD, message('New', { notes: new Set(['A label.']) }))), 1);
  for (const pattern of [/# Checked\./, /#\. A label\.\nmsgid "New"/, /#~ msgstr\[1\] "\{0\} mots"/])
    assert.match(readFileSync(path, 'utf8'), pattern);
  assert.is(updatePoFile(path, 'fr', byKey(HOLD, WORDS)), 0);
  assert.equal(formsIn(path, WORDS, HOLD), ['{0} mot', '{0} mots']);
  assert.is(updatePoFile(path, 'fr', byKey(HOLD)), 0);
  assert.not.match(readFileSync(path, 'utf8'), 'mots');
});

test("the source's messages have the games' titles and the card with its note, and nothing untranslated", () => {
  const all = [...sourceMessages().values()];
  assert.ok(all.some(({ context, english }) => context === 'game title' && english === 'Snake'));
  assert.ok(all.some(({ notes }) => [...notes].some((note) => note.startsWith('The title of a card'))));
  assert.not(all.some(({ english }) => english.includes('Deutsch')));
});

test.run();
