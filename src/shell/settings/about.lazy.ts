import { EDITION, EDITION_NOTICE } from '../../edition.ts';
import { t } from '../../text.ts';
import type { Host } from '../game.ts';
import { showGreeting } from '../greeting.lazy.ts';
import type { Platform } from '../platform.ts';

export function showAbout(host: Host, platform: Platform, back: () => void): void {
  const text = [
    t`Version ${platform.version}`,
    platform.boardId,
    EDITION === 'en'
      ? t.untranslated`English words: SCOWL by Kevin Atkinson, and word-list; frequencies from SUBTLEX-US. Meanings: WordNet, by Princeton University, and many written by a language model.
Other languages: the Hunspell dictionaries of each, Collatinus, zxcvbn-ts and FrequencyWords. Each pack carries its own licence notice.`
      : t`A language model translated the texts and sorted the words.`,
    t`Fonts: Galmuri by Lee Minseo, and Atkinson Hyperlegible Next (both OFL).`,
    t`Runs on Kaluma. The code is under the MIT licence.`,
  ]
    .concat(EDITION === 'en' ? [] : [t`The words' sources and licences follow, in English.`, EDITION_NOTICE])
    .join('\n');
  const showCredits = (): void => host.show(host.reader(t.untranslated`Hivecade`, text, back));
  if (host.installed.gift('greeting')) showGreeting(host, showCredits);
  else showCredits();
}
