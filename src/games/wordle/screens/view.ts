import { Sign } from '../../../draw/characters.ts';
import { Colour } from '../../../draw/colours.ts';
import { fitting } from '../../../draw/fitting.ts';
import { ownName } from '../../../languages.ts';
import type { Host } from '../../../shell/game.ts';
import { hasShortLabels } from '../../../shell/labels/room.ts';
import { t } from '../../../text.ts';
import type { SavedGame } from '../rules/progress.ts';
import { isOver, learn, type Mark, Size, score } from '../rules/rules.ts';
import { createGrid, type Grid } from './grid.ts';
import { createKeyboard, type Keyboard } from './keyboard.ts';
import { type Layout, layOut } from './layout.ts';
import { type Look, lookFor } from './look.ts';
import { drawLastRow, drawOutcome } from './round-end.lazy.ts';

/** The game screen. It needs none of the code that plays, so it can appear before that is loaded. */
export interface View {
  layout: Layout;
  look: Look;
  grid: Grid;
  keyboard: Keyboard;
  /** The best that is known of each letter. */
  known: Record<string, Mark>;
  /** Where `drawPrompt` puts the cursor. If it is empty, on the first letter that fits. */
  cursor: string;
  draw(): void;
  /** The labels and the cursor for the next guess, or the outcome in place of the keyboard. */
  drawPrompt(): void;
  drawLabels(typed: string): void;
  /** As much as fits of the language, the number, the mode and, once no label names the menu, the way to it. */
  drawStatus(): void;
}

export function createView(host: Host, game: SavedGame): View {
  const { screen, settings } = host;
  const { words } = game;
  const layout = layOut(screen);
  const look = lookFor(settings.contrast);
  const grid = createGrid(host, layout, look);
  const keyboard = createKeyboard(host, layout.panel, words, look);

  const isShort = hasShortLabels(host);
  /** Beside the arrow of X, for the way to the menu. */
  const hasRoomInBar = screen.width === screen.fullWidth && !isShort;

  const view: View = {
    layout,
    look,
    grid,
    keyboard,
    known: {},
    cursor: '',
    drawStatus(): void {
      const { round } = game.progress;
      if (layout.rows < Size.Guesses && round.guesses.length + +!isOver(round) > layout.rows) {
        drawLastRow(screen, layout, grid, round);
        return;
      }
      const { x, y, width, height } = layout.status;
      const name = round.practice ? t`Practice` : ownName(words.code);
      const short = round.practice ? name : words.code.slice(0, 2).toUpperCase();
      const number = `#${round.number}`;
      const starred = round.hard ? `${number}*` : number;
      const full = round.hard ? t`${name} ${number} hard` : `${name} ${number}`;
      const { holds } = settings;
      const isInLabels = isOver(round) ? holds && !isShort : !holds || !round.guesses.length || hasRoomInBar;
      const menu = !isInLabels && t`{back}+{choose}: menu`;
      const wordings = menu
        ? `${full}   ${menu}\n${starred}  ${menu}\n${menu}`
        : `${full}\n${short} ${starred}\n${short}`;
      const text = fitting(screen, wordings, width - 1);
      screen.paint(x, y, width, height, Colour.Black, (tile) =>
        tile.centre(text, screen.fonts.body, round.practice ? Colour.Sky : screen.muted),
      );
    },
    drawLabels(typed: string): void {
      const { holds } = settings;
      const hasGuessed = game.progress.round.guesses.length > 0;
      const isFull = typed.length === Size.Word;
      const [add, enter, remove, menu, hint] = t.context('in Wordle').list('Add', 'Enter', 'Delete', 'Menu', 'Hint');
      const more = holds ? `|${hasGuessed ? hint : menu}` : menu;
      // A short label has room for only the tap or the hold, whichever is due.
      const showsBoth = holds && !isShort;
      host.hints({
        y: showsBoth ? remove + more : typed ? remove : more,
        b: showsBoth ? `${add}|${enter}` : !isFull ? add : holds ? `|${enter}` : enter,
        x: hasRoomInBar && holds && hasGuessed ? `${Sign.Left}     ${t`{back}+{choose}: menu`}` : Sign.Left,
        a: Sign.Right,
      });
    },
    drawPrompt(): void {
      const { round } = game.progress;
      if (isOver(round)) {
        drawOutcome(host, layout.panel, look, game);
        return;
      }
      view.drawLabels(round.typed);
      view.cursor = view.cursor || words.next(round.typed)[0] || keyboard.keys[0];
      keyboard.drawKey(view.cursor, view.known[view.cursor], true);
    },
    draw(): void {
      const { round } = game.progress;
      const { guesses } = round;
      const marks = guesses.map((guess) => score(guess, round.answer));
      view.known = {};
      guesses.forEach((guess, row) => void learn(view.known, guess, marks[row]));
      grid.draw(guesses.concat(round.typed), marks);
      view.drawStatus();
      if (!isOver(round)) keyboard.draw(view.known);
      view.drawPrompt();
    },
  };
  return view;
}
