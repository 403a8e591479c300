import type { Settings } from '../../../shell/settings/settings.ts';
import { t } from '../../../text.ts';

export function helpText({ contrast, holds }: Settings): string {
  const colours = contrast
    ? t`Orange, with a solid square, is the right letter in the right spot. Blue, with a hollow one, is in the word, but elsewhere. Grey is not in it.`
    : t`Green is the right letter in the right spot. Yellow is in the word, but elsewhere. Grey is not in it.`;
  const more = holds
    ? t`Hold {choose} to enter. Hold {back} for the menu or, after a guess, a hint: how many answers fit. Holding {back} and {choose} always gives the menu.`
    : t`On a full row {choose} enters. On an empty one {back} opens the menu, with a hint: how many answers fit.`;
  return t`Find the five-letter word in six guesses.
${colours}
{previous} and {next} move, skipping letters that would make no word. {choose} adds a letter, {back} deletes one.
${more}
In hard mode every clue must be used. A puzzle counts once: after that it is practice.`;
}
