import type { Edition } from '../../src/edition.ts';
import type { Gift } from '../../src/gift.ts';
import type { Board } from '../boards/board.ts';
import { byId } from '../browser/dom.ts';
import { messageOf } from '../browser/notices.ts';
import { call } from '../virtual/handheld.ts';
import { loadProgram } from './downloads.ts';
import { draw, type Picture, pictureOf, switchOn } from './glass.ts';

export interface Previewed {
  board: Board;
  edition: Edition;
  gift: Partial<Gift>;
}

/** The longest greeting in the widest letters, and the first question. */
const MAX_FIRST_SCREENS = 5;
const TYPING_PAUSE_MS = 120;

let firstScreens: Picture[] = [];
let shownAt = 0;
let wanted = '';
let timer = 0;

function showFirstScreen(at: number): void {
  shownAt = at % firstScreens.length;
  draw(byId<HTMLCanvasElement>('preview-start'), firstScreens[shownAt]);
  byId('preview-next').textContent = `Next (${shownAt + 1} of ${firstScreens.length})`;
  byId('preview-next').style.visibility = firstScreens.length > 1 ? '' : 'hidden';
}

function render({ board, edition, gift }: Previewed, program: Uint8Array): void {
  const atGames = switchOn(board, program, gift);
  call(atGames, 'open', 'launcher');
  const launcher = pictureOf(atGames, edition);
  draw(byId<HTMLCanvasElement>('preview-games'), launcher);

  const handheld = switchOn(board, program, gift);
  firstScreens = [pictureOf(handheld, edition)];
  while (firstScreens.length < MAX_FIRST_SCREENS && firstScreens[0].text !== launcher.text) {
    call(handheld, 'press', 'b');
    const picture = pictureOf(handheld, edition);
    if (picture.text === launcher.text || call<string[]>(handheld, 'saves').length) break;
    firstScreens.push(picture);
  }
  showFirstScreen(0);
}

/** Shows the handheld as it will start, once the typing pauses. */
export function preview(previewed: Previewed): void {
  const asked = JSON.stringify(previewed);
  if (asked === wanted) return;
  wanted = asked;
  const { name, screen } = previewed.board;
  byId('preview').style.setProperty('--shape', `${screen.width} / ${screen.height}`);
  byId('preview').ariaBusy = 'true';
  clearTimeout(timer);
  timer = window.setTimeout(async () => {
    let note = `This is how it will look on the ${name}.`;
    try {
      const program = await loadProgram(previewed.board, previewed.edition);
      if (asked !== wanted) return;
      render(previewed, program);
    } catch (error) {
      if (asked !== wanted) return;
      wanted = '';
      note = `There is no picture. ${messageOf(error)}`;
    }
    byId('preview-note').textContent = note;
    byId('preview').ariaBusy = 'false';
  }, TYPING_PAUSE_MS);
}

export function connectPreview(): void {
  byId('preview-next').addEventListener('click', () => showFirstScreen(shownAt + 1));
}
