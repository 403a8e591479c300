import { parseDate } from '../daily/dates.ts';
import { collectGarbage } from '../garbage.ts';
import { refusal } from '../refusal.ts';
import { t } from '../text.ts';
import { checkRestore } from './check-restore.ts';
import type { Platform } from './platform.ts';
import type { Shell } from './shell.ts';

/** What must stay free beside the text of the saves. */
const HEAP_MARGIN = 24_000;

export function helpText(): string {
  return t.untranslated`hivecade.status()               what is open, and how it stands
hivecade.open('bee')            open a game, or 'launcher'
hivecade.open('bee', 'new')     a new puzzle; or its letters, key first: 'constri'
hivecade.open('wordle', 'new')  the next word; or its number: 42
hivecade.open('bee', DATE)      a day's puzzle, such as '2027-03-14'; Wordle too
hivecade.today(DATE)            tell the handheld the date
hivecade.guess('coin')          play a word
hivecade.type('co')             type letters; a backspace deletes and a line feed submits
hivecade.press('a')             tap a, b, x, y, up, down, left, right or press
hivecade.hold('b')              hold one of those
hivecade.pause()                open the pause menu
hivecade.seed(7)                make the random numbers repeatable
hivecade.about()                the version, board, build and packs
hivecade.define('mice')         what a word means
hivecade.saves()                every save as lines of text; or one game's: 'bee'
hivecade.restore(lines)         replace every save`
    .split('\n')
    .join('\r\n');
}

export function savesText({ core: { records }, platform }: Shell, game?: string): string[] {
  const keys = records.summaries(game).map(({ key }) => key);
  return keys
    .map((key) => {
      if (platform.freeHeap() < HEAP_MARGIN) collectGarbage();
      if (platform.freeHeap() < HEAP_MARGIN)
        throw refusal(
          t.untranslated`The heap has no room for all these saves. Use "hivecade backup", or ask for one by its key.`,
        );
      return records.get(key) as string;
    })
    .filter(Boolean);
}

export const checkedRecords = (platform: Platform, records: unknown): string[] =>
  checkRestore(records, platform.saveRules());

export function setToday(shell: Shell, date: string): void {
  shell.host.today = parseDate(String(date));
  shell.isToldTheDate = true;
}
