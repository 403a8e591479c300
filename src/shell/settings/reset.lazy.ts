import { removeAll } from '../../saves/compaction.lazy.ts';
import type { FlashRecords } from '../../saves/flash-records.ts';
import { t } from '../../text.ts';
import { type CatalogEntry, readCatalog } from '../catalog.ts';
import type { Host, MenuItem } from '../game.ts';
import type { Platform } from '../platform.ts';
import { question } from '../question.ts';
import { SETTINGS_KEY } from './settings.ts';

/** Offers to erase one language or list, one game, or everything. Each asks again, and then says that it is done. */
export function showReset(
  host: Host,
  platform: Platform,
  records: FlashRecords,
  eraseAll: () => void,
  back: () => void,
): void {
  const keysOf = (id: string): string[] => records.summaries(id).map(({ key }) => key);
  const choose = (title: string, items: MenuItem[], leave: () => void): void =>
    host.show(host.menu({ title, items, back: leave }));
  const showGames = (): void => showReset(host, platform, records, eraseAll, back);

  function ask(name: string, text: string, erase: () => void, erased: string): void {
    function confirmed(): void {
      erase();
      host.show(host.reader(t`Erased`, erased, host.exit));
    }
    const keep = { label: t`Keep it all`, choose: showGames };
    host.show(question(host, t`Erase ${name}?\n${name}?`, text, keep, { label: t`Erase`, choose: confirmed }));
  }

  const askFor = (name: string, keys: string[]): void =>
    ask(name, t`Its games and scores will go.`, () => removeAll(records.journal, keys), t`${name} starts afresh.`);

  function chooseGame({ id, title }: CatalogEntry): void {
    const { partOf } = platform.saveRules()[id] || {};
    const keys = keysOf(id);
    const parts = partOf ? keys.map(partOf) : [];
    const items = parts
      .filter((label, at) => parts.indexOf(label) === at)
      .map((label) => ({
        label,
        choose: () =>
          askFor(
            label,
            keys.filter((_, at) => parts[at] === label),
          ),
      }));
    const whole = { label: t`All of ${title}\nAll`, choose: () => askFor(title, keys) };
    if (items.length < 2) whole.choose();
    else choose(title, items.concat(whole), showGames);
  }

  const games = readCatalog(platform.bundle)
    .filter(({ id }) => id !== SETTINGS_KEY && keysOf(id).length)
    .map((entry) => ({ label: entry.title, choose: () => chooseGame(entry) }));
  const everything = (): void =>
    ask(t`everything`, t`Every game, score and setting will go.`, eraseAll, t`The handheld starts afresh.`);
  choose(t`Reset what?`, games.concat({ label: t`Everything`, choose: everything }), back);
}
