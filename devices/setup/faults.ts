import { byId, create } from '../browser/dom.ts';
import { messageOf } from '../browser/notices.ts';
import { KALUMA_URL } from '../flash-image/runtime.ts';

/** The message of an error, in which Kaluma's address becomes a link. */
function withLinks(error: unknown): (Node | string)[] {
  const link = (): Node => Object.assign(create('a', 'the right file'), { href: KALUMA_URL });
  return messageOf(error)
    .split(KALUMA_URL)
    .flatMap((text, at) => (at ? [link(), text] : [text]));
}

/** Shows under the part with this id what is wrong with it, or nothing. */
export function showFault(id: string, error: unknown = ''): void {
  const [place, shown] = [byId(`${id}-fault`), create('p', ...withLinks(error))];
  // A screen reader would repeat it at every key.
  if (place.textContent !== shown.textContent) place.replaceChildren(...(shown.textContent ? shown.childNodes : []));
  byId(id).ariaInvalid = shown.textContent ? 'true' : null;
}

/** Runs `read`, and shows its failure under the part with this id. */
export async function checked<Value>(id: string, read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    const value = await read();
    showFault(id);
    return value;
  } catch (error) {
    showFault(id, error);
    return undefined;
  }
}

/** Brings the first fault into view, and says whether there is one. */
export function showFirstFault(): boolean {
  const fault = document.querySelector('.fault:not(:empty)');
  fault?.scrollIntoView({ block: 'center' });
  return Boolean(fault);
}

/** A failure names the file. */
export async function readFile<Value>(file: File, limit: number, parse: (bytes: Uint8Array) => Value): Promise<Value> {
  try {
    if (file.size > limit) throw new Error(`This file is larger than the limit of ${limit / 1024} KB.`);
    return parse(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`);
  }
}

export const readTextFile = <Value>(file: File, limit: number, parse: (text: string) => Value): Promise<Value> =>
  readFile(file, limit, (bytes) => {
    let text: string;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw new Error('This is not plain text. In the program that made it, save it as "Text" or "CSV", with UTF-8.');
    }
    return parse(text);
  });
