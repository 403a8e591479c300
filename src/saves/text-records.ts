import { type Records, summaryOf } from './store.ts';

/** Records in an array, the last written first. `write` gets each change, and stops it by throwing. */
export function createTextRecords(texts: string[], write: (texts: string[]) => void): Records {
  const get = (key: string): string | undefined => texts.find((text) => text.startsWith(`${key}|`));

  function change(key: string, added: string[]): void {
    const changed = added.concat(texts.filter((text) => text !== get(key)));
    write(changed);
    texts = changed;
  }

  return {
    get,
    put: (record) => change(summaryOf(record).key, [record]),
    remove: (key) => void (get(key) && change(key, [])),
    summary: (key) => texts.map(summaryOf).find((summary) => summary.key === key),
    summaries: (game) => texts.map(summaryOf).filter(({ key }) => !game || key === game || key.startsWith(`${game}-`)),
  };
}
