import { Sign } from '../../../draw/characters.ts';
import { Colour } from '../../../draw/colours.ts';
import { MARGIN } from '../../../draw/screen.ts';
import { EDITION } from '../../../edition.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../../../input/keys.ts';
import { showMeaning } from '../../../meanings/meaning.lazy.ts';
import type { Host, MenuItem, Scene } from '../../../shell/game.ts';
import { hasShortLabels } from '../../../shell/labels/room.ts';
import { rowsOf } from '../../../shell/pager.ts';
import { drawTitle } from '../../../shell/title.ts';
import { t } from '../../../text.ts';
import { BONUS_MARK } from '../rules/finds.ts';
import { isPangram } from '../rules/scoring.ts';
import { inSmallLetters } from './lettering.ts';

/** Follows a word that was found, among the answers. */
export const FOUND_MARK = '*';

export interface WordList {
  title: string;
  code: string;
  /** Gives the words with one first letter. Only those on the page are ever spelt out and sorted. */
  wordsFrom(initial: string, add: (word: string) => void): void;
  back(): void;
  /** Shows the hints, if this list leads to them. */
  hints?: MenuItem;
}

/** Words in columns, sorted. Pages turn until she asks for a meaning; then the same keys choose the word. */
export function createWordList(host: Host, { title, code, wordsFrom, back, hints }: WordList): Scene {
  const { screen } = host;
  const { lineHeight, width } = screen;
  const font = screen.fonts.text;
  const columns = Math.max(2, (width / (7 * font.capHeight)) | 0);
  const columnWidth = ((width - MARGIN) / columns) | 0;
  const initials = code.split('').sort();
  const leadsToHints = hints && (host.settings.holds || EDITION !== 'en');
  /** A word's place is its first letter's number times this, plus its own among those words. */
  const PILE = 1024;
  const pageStarts = [0];
  /** The pile that was last sorted, between spaces: as an array it would take several times the heap. */
  let pile = '';
  let pileNumber = -1;
  let next = 0;
  /** The page's words, with the row and the left end of each. */
  let page: [word: string, row: number, x: number][] = [];
  let hasMore = false;
  let chosen = -1;

  function sortedPile(number: number): string[] {
    if (number === pileNumber) return pile.split(' ');
    const words: string[] = [];
    wordsFrom(initials[number], (word) => words.push(word));
    pile = words.sort().join(' ');
    pileNumber = number;
    return words;
  }

  function layOut(): void {
    page = [];
    hasMore = true;
    next = pageStarts[pageStarts.length - 1];
    for (let row = 0, used = 0, number = (next / PILE) | 0; number < initials.length; next = ++number * PILE) {
      const words = sortedPile(number);
      for (let word = words[next % PILE]; word; word = words[++next % PILE]) {
        const span = Math.min(
          columns,
          Math.ceil((screen.measure(inSmallLetters(word), font) + 2 * MARGIN) / columnWidth),
        );
        if (used + span > columns) {
          if (++row === rowsOf(screen)) return;
          used = 0;
        }
        page.push([word, row, MARGIN + used * columnWidth]);
        used += span;
      }
      // An array holds on to its words until the next collection.
      words.length = 0;
    }
    hasMore = false;
  }

  function colourOf(word: string): number {
    if (word.endsWith(BONUS_MARK)) return Colour.Sky;
    return word.endsWith(FOUND_MARK) ? Colour.Green : isPangram(word, code) ? Colour.Honey : Colour.White;
  }

  /** Draws the row that a word is in, and returns the first word of the next. */
  function drawRow(index: number): number {
    const row = page[index][1];
    const line = screen.line();
    while (index && page[index - 1][1] === row) index--;
    for (; page[index] && page[index][1] === row; index++) {
      const word = inSmallLetters(page[index][0]);
      const x = page[index][2];
      if (index === chosen) line.rect(x - 2, 0, screen.measure(word, font) + 4, lineHeight, Colour.White);
      else line.ground = Colour.Black;
      const colour = index === chosen ? Colour.Black : colourOf(page[index][0]);
      line.write(word, x, font, colour);
      // Other kinds of word have a mark, but a pangram would have only its colour.
      if (colour === Colour.Honey && host.settings.contrast)
        line.rect(x, lineHeight - 1, screen.measure(word, font), 1, Colour.White);
    }
    line.show(0, (row + 1) * lineHeight);
    return index;
  }

  function drawHints(): void {
    const isFirst = pageStarts.length === 1;
    const define = EDITION === 'en' && page.length ? t.untranslated`Define` : '';
    host.hints({
      y: t`Back`,
      b: leadsToHints && chosen < 0 ? hints.label + (define && !hasShortLabels(host) ? `|${define}` : '') : define,
      x: isFirst && chosen < 0 ? '' : Sign.Left,
      a: hasMore || chosen >= 0 ? Sign.Right : '',
    });
  }

  function draw(): void {
    const more = hasMore ? ` ${Sign.Right}` : '';
    drawTitle(screen, title, more || pageStarts.length > 1 ? pageStarts.length + more : '');
    for (let index = 0; index < page.length; ) index = drawRow(index);
    if (!page.length) screen.line().write(t`No words yet`, MARGIN, font, screen.muted).show(0, lineHeight);
    screen.clearBelow((page.length ? page[page.length - 1][1] + 2 : 2) * lineHeight);
    drawHints();
  }

  function turn(step: number): void {
    if (step > 0 ? !hasMore : pageStarts.length === 1) return;
    if (step > 0) pageStarts.push(next);
    else pageStarts.pop();
    layOut();
    if (chosen >= 0) chosen = step > 0 ? 0 : page.length - 1;
    draw();
  }

  function choose(index: number): void {
    const before = chosen;
    chosen = index;
    if (before >= 0) drawRow(before);
    if (index >= 0) drawRow(index);
    drawHints();
  }

  const again = (): void => host.show(scene);
  const scene: Scene = {
    dialog: 'page',
    enter: draw,
    likelyCalls: () => (chosen < 0 ? hints && hints.calls : EDITION === 'en' && [showMeaning]) || [],
    idle: hints && hints.idle,
    leave(): void {
      pile = '';
      pileNumber = -1;
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      const step = stepOf(command);
      if (step) {
        if (chosen >= 0 && page[chosen + step]) choose(chosen + step);
        else turn(step);
      } else if (command === 'back') {
        if (chosen < 0) back();
        else choose(-1);
      } else if (command) {
        if (EDITION === 'en' && chosen >= 0) showMeaning(host, page[chosen][0].replace(/\W/, ''), again);
        else if (leadsToHints && gesture === 'tap') hints.choose();
        else if (EDITION === 'en' && page.length) choose(0);
      }
    },
  };
  layOut();
  return scene;
}
