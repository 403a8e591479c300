import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/boards.ts';
import { byId, create } from '../browser/dom.ts';
import { boardPicture, describeBoard, isEasyToRead } from './board-picture.ts';
import { choice, ticked } from './elements.ts';
import { checked, showFault } from './faults.ts';

export function fillBoards(): void {
  for (const board of BOARDS) {
    const content = [boardPicture(board), create('b', board.name), create('small', describeBoard(board))];
    if (isEasyToRead(board)) content.push(create('mark', 'Easier to read'));
    byId('boards').append(choice('board', { type: 'radio', name: 'board', value: board.id }, ...content));
  }
  byId('boards').addEventListener('input', () => showFault('boards'));
}

export const chosenBoard = (): Board | undefined => BOARDS.find(({ id }) => ticked('board').includes(id));

export const readBoard = (): Promise<Board | undefined> =>
  checked('boards', () => {
    const board = chosenBoard();
    if (!board) throw new Error('Choose your board.');
    return board;
  });
