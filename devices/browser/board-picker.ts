import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/boards.ts';
import { byId, showGame } from './dom.ts';
import { downloadFirmware } from './firmware.ts';
import { dismissNotice, messageOf, notify } from './notices.ts';
import { settle } from './pausing.ts';
import type { Session } from './session.ts';
import { recall, remember } from './storage.ts';

const picker = byId<HTMLSelectElement>('board');

/** Lists the boards, with the one that was played last chosen. */
export function fillBoardPicker(): void {
  picker.append(...BOARDS.map(({ id, name }) => new Option(name, id, false, id === recall('board'))));
}

export const chosenBoard = (): Board => BOARDS[picker.selectedIndex];

export function connectBoardPicker(session: Session): void {
  async function change(): Promise<void> {
    const board = chosenBoard();
    showGame();
    notify(`Loading the ${board.name}…`);
    try {
      const firmware = await downloadFirmware(board);
      // A later choice may have overtaken this one.
      if (board !== chosenBoard()) return;
      settle(session);
      session.install(firmware);
      remember('board', board.id);
      dismissNotice();
    } catch (error) {
      if (board !== chosenBoard()) return;
      picker.value = session.handheld.board.id;
      notify(messageOf(error));
    }
  }
  picker.addEventListener('change', change);
  // The player may have chosen while the first board was loading.
  if (chosenBoard() !== session.handheld.board) change();
  else remember('board', picker.value);
}
