import type { Edition } from '../../src/edition.ts';
import { fromLetters } from '../../src/games/wordle/rules/letters.ts';
import { ROLE_BUTTONS } from '../../src/text.ts';
import type { Board } from '../boards/board.ts';
import { controlsOf } from '../boards/controls.ts';
import { byId, create } from '../browser/dom.ts';
import { call } from '../virtual/handheld.ts';
import { type KeyName, keyPins } from '../virtual/wiring.ts';
import { type CardPart, cardText } from './card-text.ts';
import { loadPageData, loadProgram } from './downloads.ts';
import type { FirstSettings } from './first-settings.ts';
import { draw, type Picture, pictureOf, switchOn, withSigns } from './glass.ts';
import { openLanguage } from './pack-words.ts';

/** Wordle turns its tiles over one by one. */
const FLIP_MS = 2000;

export interface CardFor {
  board: Board;
  edition: Edition;
  owner: string;
  settings: FirstSettings;
}

async function takePictures({
  board,
  edition,
  owner,
  settings,
}: CardFor): Promise<Record<CardPart['screen'], Picture>> {
  const [program, words] = await Promise.all([loadProgram(board, edition), openLanguage(edition)]);
  const handheld = switchOn(board, program, {
    owner,
    firstSettings: JSON.stringify({ ...settings, language: undefined }),
  });
  function after(method: string, ...values: unknown[]): Picture {
    call(handheld, method, ...values);
    return pictureOf(handheld, edition, FLIP_MS);
  }
  const [launcher, bee, pause] = [after('open', 'launcher'), after('open', 'bee', 'new'), after('pause')];
  // Not one of the first numbers, which she is about to be dealt.
  const number = words.answerCount >> 1;
  after('open', 'wordle', number);
  const [, wordle] = [1, 2].map((step) => after('guess', fromLetters(words.answer(number + step))));
  return { launcher, bee, pause, wordle, settings: after('open', 'settings') };
}

/** Each role, such as {choose}, becomes the mark beside that button on this board. */
function withMarks(line: string, board: Board): (Node | string)[] {
  const { marks } = controlsOf(board, Object.keys(keyPins(board)) as KeyName[], false);
  return line.split(/\{(\w+)\}/).map((part, at) => {
    if (at % 2 === 0) return part;
    return create('kbd', withSigns(marks[ROLE_BUTTONS[part]]));
  });
}

/** Prints the card that goes with this handheld, with its own screens and buttons. */
export async function printCard(handheld: CardFor): Promise<void> {
  const { board, edition, settings } = handheld;
  const [pictures, { card }] = await Promise.all([takePictures(handheld), loadPageData()]);
  const { title, parts } = cardText(([english]) => card[edition][english], settings);
  const sections = parts.map(({ screen, heading, lines }) => {
    const canvas = create('canvas');
    draw(canvas, pictures[screen]);
    const paragraphs = lines.map((line) => create('p', ...withMarks(line, board)));
    return create('div', canvas, create('div', create('h2', heading), ...paragraphs));
  });
  byId('card').replaceChildren(create('h1', title), ...sections);
  byId('card').lang = edition;
  print();
}
