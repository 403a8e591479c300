import { BUILT_IN_LANGUAGE, ownName, packFile } from '../../../languages.ts';
import { isRefusal, refusal } from '../../../refusal.ts';
import type { Host, Installed } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import checkPack, { type CheckedPack } from '../rules/checked-pack.ts';
import { loadGame, type SavedGame } from '../rules/progress.ts';
import { pastKey } from '../rules/save.ts';
import { keyOfList, saveKeyOf } from '../rules/save-key.ts';
import { openWordList, type WordList } from '../rules/word-list.ts';
import { builtInGame } from './built-in.ts';
import type { Play } from './play.ts';

/** A pack goes by its file's name, which is what the settings hold. `damaged` makes the error for a block that fails. */
function openPack(
  installed: Installed,
  code: string,
  damaged = (): Error => refusal(code),
): [WordList, CheckedPack] | undefined {
  const file = installed.file(packFile(code));
  const pack = file && checkPack(file, damaged);
  return pack && [Object.assign(openWordList(pack), { code }), pack];
}

/** What `work` gives, or nothing if a pack fails it. */
function unlessFaulty<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}

const gameOf = ({ saves, random }: Host, words: WordList): SavedGame =>
  loadGame(words, saveKeyOf(words, saves), saves, random);

/** The game that opening Wordle would lead to. */
export function chosenGame(host: Host): SavedGame {
  const { language } = host.settings;
  const opened = language !== BUILT_IN_LANGUAGE && unlessFaulty(() => openPack(host.installed, language));
  return opened ? gameOf(host, opened[0]) : builtInGame(host);
}

/** Whether a save belongs to a user's list as it is installed now. A save of release 1.0 went by the name alone. */
export function isKeyOfInstalledList(installed: Installed, code: string, key: string): boolean {
  const own = unlessFaulty(() => {
    const opened = openPack(installed, code);
    return opened && keyOfList(opened[0]);
  });
  return !!own && [own, pastKey(own), `wordle-${code}`].includes(key);
}

/**
 * Hands `take` the game of the chosen pack, and calls `start`. If the pack is missing, or turns out to be damaged now or
 * later, it hands it the built-in game and says why.
 */
export function playChosenPack(
  host: Host,
  take: (game: SavedGame, pack?: CheckedPack) => Play,
  start: () => void,
): void {
  const { language } = host.settings;
  const name = ownName(language);

  function fallBack(reason: string, goOn?: () => void): void {
    const play = take(builtInGame(host));
    const text = `${reason} ${t`Your games in it are kept.`}`;
    host.show(
      host.reader(t`Back to ${ownName(BUILT_IN_LANGUAGE)}\n${ownName(BUILT_IN_LANGUAGE)}`, text, goOn || play.resume),
    );
  }

  function damaged(): Error {
    const reason = t`${name} is damaged. Install it again.`;
    function remedy(): void {
      host.configure({ language: BUILT_IN_LANGUAGE });
      fallBack(reason);
    }
    return Object.assign(refusal(reason), { remedy });
  }

  try {
    const opened = openPack(host.installed, language, damaged);
    // The setting stays, as the pack may only be late: in a browser its download may have failed.
    if (!opened) {
      fallBack(t`${name} is not installed.`, start);
      return;
    }
    take(gameOf(host, opened[0]), opened[1]);
    start();
  } catch (error) {
    if (!isRefusal(error) || !error.remedy) throw error;
    error.remedy();
  }
}
