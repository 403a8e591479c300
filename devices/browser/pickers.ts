import type { Edition } from '../../src/edition.ts';
import { ownName } from '../../src/languages.ts';
import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/boards.ts';
import { byId, showGame } from './dom.ts';
import { downloadFirmware, type Firmware } from './firmware.ts';
import { dismissNotice, messageOf, notify } from './notices.ts';
import type { PackLoader } from './pack-loader.ts';
import { settle } from './pausing.ts';
import type { Session } from './session.ts';
import { SITE } from './site-data.ts';
import { recall, remember } from './storage.ts';

/** How much longer than for the games the player waits for Wordle's languages. */
const LANGUAGES_WAIT_MS = 1500;

const boards = byId<HTMLSelectElement>('board');
const editions = byId<HTMLSelectElement>('edition');
const pickers = byId('pickers');

export const chosenBoard = (): Board => BOARDS[boards.selectedIndex];
export const chosenEdition = (): Edition => editions.value as Edition;

/** Lists the boards and the editions, with those that were played last chosen. */
export function fillPickers(): void {
  boards.append(...BOARDS.map(({ id, name }) => new Option(name, id, false, id === recall('board'))));
  editions.append(...SITE.editions.map(({ code }) => Object.assign(new Option(ownName(code), code), { lang: code })));
  editions.value = SITE.editions.find(({ code }) => code === recall('edition'))?.code ?? SITE.edition;
  editions.hidden = SITE.editions.length < 2;
}

async function downloadOnce(packs?: PackLoader): Promise<Firmware> {
  const languages = packs?.loadLanguages(chosenEdition());
  const firmware = await downloadFirmware(chosenBoard(), chosenEdition());
  await Promise.race([languages, new Promise((resolve) => setTimeout(resolve, LANGUAGES_WAIT_MS))]);
  return firmware;
}

/**
 * Starts again whenever the choice changes, as it may when a download hangs. With `packs` it also gives Wordle's
 * languages a moment, as a saved game may need one at power-on.
 */
export async function downloadChosen(packs?: PackLoader): Promise<Firmware> {
  const overtaken = new Promise<undefined>((resolve) =>
    pickers.addEventListener('change', () => resolve(undefined), { once: true }),
  );
  return (await Promise.race([downloadOnce(packs), overtaken])) ?? downloadChosen(packs);
}

export function connectPickers(session: Session, packs: PackLoader): void {
  let isLoading = false;

  function adopt({ board, edition }: Firmware): void {
    remember('board', board.id);
    // One who has not chosen goes on getting the site's own edition.
    if (edition !== (recall('edition') ?? SITE.edition)) remember('edition', edition);
    document.documentElement.lang = edition;
    for (const id of ['screen-text', 'announcements']) byId(id).lang = edition;
  }

  async function change(): Promise<void> {
    showGame();
    notify('Loading…');
    if (isLoading) return;
    isLoading = true;
    try {
      const firmware = await downloadChosen(packs);
      settle(session);
      session.install(firmware);
      adopt(firmware);
      dismissNotice();
      packs.loadAll(firmware.edition);
    } catch (error) {
      boards.value = session.firmware.board.id;
      editions.value = session.firmware.edition;
      notify(messageOf(error));
    }
    isLoading = false;
  }
  pickers.addEventListener('change', change);
  adopt(session.firmware);
}
