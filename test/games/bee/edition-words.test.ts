import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readDictionary } from '../../../scripts/root.ts';
import { assetOf } from '../../../src/asset.ts';
import { fromCodes, readLists, toCodes } from '../../../src/games/bee/build/lists.ts';
import { packWords } from '../../../src/games/bee/build/pack-words.ts';
import { missingWords } from '../../../src/games/bee/rules/answers.ts';
import { isBonus } from '../../../src/games/bee/rules/bonus-words.ts';
import { dailyCode, deckSize, walkDeck } from '../../../src/games/bee/rules/decks.ts';
import { openDictionary } from '../../../src/games/bee/rules/dictionary.ts';
import { createBee } from '../../../src/games/bee/rules/puzzle.ts';
import { isRequired } from '../../../src/games/bee/rules/required-words.ts';

test('accented letters take the codes after z', () => {
  assert.is(toCodes('zäöåñü'), 'z{|}~\x7f');
  assert.is(fromCodes('z{|}~\x7f'), 'zäöåñü');
});

for (const language of ['de', 'es', 'fr', 'it', 'pt', 'sv']) {
  test(`${language}: the packed lists give each word its tier, Bees of each kind to deal, and the dailies`, () => {
    const lists = readLists(readDictionary, language);
    const packed = packWords(lists);
    const dictionary = openDictionary(assetOf(packed));
    assert.ok(packed.every((byte) => byte < 128));

    const [required, bonus] = [new Set(lists.required), new Set(lists.bonus)];
    const some = [...lists.required, ...lists.bonus].filter((_, index) => index % 11 === 0);
    const wrong = [...some, ...some.map((word) => word.slice(0, -1) + word[1])].filter(
      (word) => isRequired(dictionary, word) !== required.has(word) || isBonus(dictionary, word) !== bonus.has(word),
    );
    assert.equal(wrong, []);

    for (const isOther of deckSize(dictionary, true) ? [false, true] : [false])
      for (const length of [0, 1, 2]) {
        const sets = new Set();
        assert.ok(walkDeck(dictionary, isOther, length, 0, 0, (_, letters) => sets.add(letters).size > 30));
      }

    assert.ok(lists.dailies.length > 2 * 365);
    lists.dailies.forEach((code, day) => {
      const bee = createBee(dictionary, dailyCode(dictionary, day));
      assert.ok(bee.code === code && bee.buzzword, `${fromCodes(code)}: mend the dailies`);
      if (day % 20) return;
      const fits = new RegExp(`^[${code}]+$`);
      const words = lists.required.filter((word) => word.includes(code[0]) && fits.test(word));
      assert.equal([bee.total, missingWords(dictionary, bee).sort()], [words.length, words]);
    });
  });
}

test.run();
