import { EDITION } from '../../../edition.ts';
import { t } from '../../../text.ts';
import type { Play } from './play.ts';

function controlsText({ host, view: { quickKeys } }: Play): string {
  const spelling = quickKeys
    ? t`To add a letter, press the one or two buttons shown under it. {back} deletes one.`
    : t`{previous} and {next} move, {choose} adds a letter, {back} deletes one.`;
  if (host.settings.holds)
    return t`${spelling} Hold {choose} to enter the word, and {back} to clear it.
With nothing spelt, {back} brings back your last word, and holding it shows your words and hints. Hold {next} to shuffle, and {previous} for a new Bee.`;
  const entering = quickKeys
    ? t`${quickKeys.enterCode} enters the word, and ${quickKeys.clearCode} clears it.`
    : t`To enter the word, move on to OK and press {choose}. ◀◀ clears it.`;
  return t`${spelling} ${entering}
With nothing spelt, entering brings back your last word, and {back} shows your words.`;
}

const meaningsText = ({ host }: Play): string =>
  EDITION === 'en' && host.settings.holds ? t.untranslated`\nAmong your words, hold {choose} to look one up.` : '';

export const helpText = (play: Play): string =>
  t`Make words of four or more letters. Each must use the yellow key letter. Letters may repeat.
${controlsText(play)}
Four letters score 1, longer words their length. A pangram uses all seven letters and adds 7. One pangram is the buzzword, which adds 10.
Rarer words are a bonus, marked +. They score and raise your rank, but Queen Bee needs only the common words, which are counted at the top right.
The shelf keeps the last 20 Bees that you played. An older one can be played again as practice. A code is a Bee's letters, key first: enter one to play the newspaper's or a friend's.` +
  meaningsText(play);
