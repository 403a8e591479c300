import type { Host } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import type { Bee } from '../rules/bee.ts';
import { BONUS_MARK, eachFind, eachWord } from '../rules/finds.ts';
import { inCapitals } from './lettering.ts';
import type { Play } from './play.ts';
import { hintsItem } from './remaining-item.ts';
import { createWordList, FOUND_MARK } from './word-list.ts';

export function showFinds(play: Play): void {
  const { host, session } = play;
  const { bee } = session;
  const { count, total, bonus, code } = bee;
  const title = bonus
    ? t`${count} of ${total}, and ${bonus} bonus\n${count}/${total} +${bonus} bonus\n${count}/${total} +${bonus}`
    : t`${count} of ${total} words\n${count} of ${total}`;
  host.show(
    createWordList(host, {
      title,
      code,
      back: play.resume,
      hints: hintsItem(play),
      wordsFrom: (initial, add) => eachFind(bee, add, initial),
    }),
  );
}

/** `words` are those still to find, each between spaces. */
export function showAnswers(host: Host, bee: Bee, words: string, back: () => void): void {
  const code = inCapitals(bee.code);
  function wordsFrom(initial: string, add: (word: string) => void): void {
    eachFind(bee, (find) => add(find.endsWith(BONUS_MARK) ? find : find + FOUND_MARK), initial);
    eachWord(words, add, initial);
  }
  host.show(createWordList(host, { title: t`${code}: * found\n* = found`, code: bee.code, wordsFrom, back }));
}
