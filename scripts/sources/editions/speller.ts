import { execFileSync } from 'node:child_process';
import { HunspellReader } from 'hunspell-reader';

/** Runs a program that answers each word on its input with lines of its own. */
export function askAbout(words: string[], program: string, options: string[]): string[] {
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const input = `${words.join('\n')}\n`;
  return execFileSync(program, options, { input, env, encoding: 'utf8', maxBuffer: 1 << 29 }).split('\n');
}

/** The words that a Hunspell dictionary takes, compounds too. `dictionary` is its path without an ending. */
export function rightlySpelt(words: string[], dictionary: string): string[] {
  return askAbout(words, 'hunspell', ['-i', 'utf-8', '-G', '-d', dictionary]).filter(Boolean);
}

/** Each entry of a Hunspell dictionary that is in small letters or `isWanted`, and the forms of the wanted ones. */
export async function readEntries(
  dictionary: string,
  isWanted: (entry: string) => boolean,
): Promise<[entry: string, forms: string[]][]> {
  const reader = await HunspellReader.createFromFiles(`${dictionary}.aff`, `${dictionary}.dic`);
  return reader.dic.flatMap((line): [string, string[]][] => {
    const [entry] = line.split(/[/\s]/);
    if (!isWanted(entry)) return /^\p{Ll}+$/u.test(entry) ? [[entry, []]] : [];
    const forms = reader.aff.applyRulesToDicEntry(line, 1).map(({ word }) => word);
    // A prefix makes another word, not a form of this one.
    return [[entry, forms.filter((form) => form[0] === entry[0])]];
  });
}
