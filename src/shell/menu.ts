import { Sign } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { fitting } from '../draw/fitting.ts';
import { MARGIN } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../input/keys.ts';
import { t } from '../text.ts';
import type { Host, Menu, Scene } from './game.ts';
import { drawLines, readerScene, wrap } from './reader.ts';
import { drawTitle } from './title.ts';

const POINTER_WIDTH = 14;

/** It asks the screen for its sizes at each entry, as the settings' own menu changes them. */
export function menuScene(host: Host, { title, text, items, back, selected, isQuestion }: Menu): Scene {
  const { screen } = host;
  let cursor = selected || 0;
  let rows = 1;
  let top = 0;
  /** A text too long to stand above the items is read first, on pages of its own. */
  let hasBeenRead = false;
  /** A bit for each row whose text depends on the cursor. */
  let crowded = 0;
  const pageOf = (index: number): number => (index / rows) | 0;
  const rowY = (index: number): number => top + (index % rows) * screen.lineHeight;

  function drawItem(index: number): void {
    const item = items[index];
    const { fonts } = screen;
    const line = screen.line();
    const font = item.font || fonts.body;
    const room = screen.width - POINTER_WIDTH - 2 * MARGIN;
    const shown = item.value ? fitting(screen, item.value(), room >> 1) : '';
    const label = fitting(screen, item.label, room - (shown ? line.measure(shown, font) + MARGIN : 0));
    // Where even the shortest label leaves no room for its value, the chosen item shows its value alone.
    const isCrowded = shown && line.measure(label + shown, font) > room;
    if (index === cursor) line.write(Sign.Right, MARGIN, fonts.body, Colour.Honey);
    if (!isCrowded || index !== cursor)
      line.text(label, POINTER_WIDTH, (line.height - font.capHeight - (item.font ? 1 : 0)) >> 1, font, Colour.White);
    if (shown && (!isCrowded || index === cursor))
      line.write(shown, screen.width - MARGIN, fonts.body, Colour.Honey, Align.Right);
    if (isCrowded) crowded |= 1 << (index % rows);
    line.show(0, rowY(index));
  }

  function paintPointer(index: number, colour: number): void {
    screen
      .tile(POINTER_WIDTH, screen.lineHeight)
      .clear(Colour.Black)
      .write(Sign.Right, MARGIN, screen.fonts.body, colour)
      .show(0, rowY(index));
  }

  function drawPointer(index: number): void {
    if ((crowded >> (index % rows)) & 1) drawItem(index);
    else if (index === cursor) paintPointer(index, Colour.Honey);
    else screen.fill(0, rowY(index), POINTER_WIDTH, screen.lineHeight, Colour.Black);
  }

  function move(step: number): void {
    const from = cursor;
    cursor = (cursor + step + items.length) % items.length;
    if (pageOf(from) !== pageOf(cursor)) {
      scene.enter();
      return;
    }
    drawPointer(from);
    drawPointer(cursor);
  }

  const scene: Scene = {
    dialog: isQuestion ? 'question' : 'menu',
    likelyCalls: () => (items[cursor] && items[cursor].calls) || [],
    idle(): unknown {
      const { idle } = items[cursor] || {};
      return idle && idle();
    },
    enter(): void {
      const { lineHeight } = screen;
      const room = ((screen.height / lineHeight) | 0) - 1;
      const lines = text && !hasBeenRead ? wrap(screen, text, 0, room).lines : [];
      if (lines.length > room - Math.min(items.length, 2)) {
        hasBeenRead = true;
        host.show(readerScene(host, title, text as string, () => host.show(scene), back));
        return;
      }
      rows = room - lines.length;
      crowded = 0;
      const page = pageOf(cursor);
      drawTitle(screen, title, items.length > rows ? `${page + 1}/${pageOf(items.length - 1) + 1}` : '');
      top = drawLines(screen, lines);
      const end = Math.min(items.length, (page + 1) * rows);
      for (let index = page * rows; index < end; index++) drawItem(index);
      screen.clearBelow(rowY(end - 1) + lineHeight);
      host.hints({ y: t`Back`, b: t`OK`, x: t.context('in a menu')`Up`, a: t.context('in a menu')`Down` });
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      const step = stepOf(command);
      if (step) {
        move(step);
      } else if (command === 'back') {
        back();
      } else if (command === 'choose') {
        // This answers the press at once, however long the choice takes.
        paintPointer(cursor, Colour.White);
        items[cursor].choose();
        if (host.isShown(scene)) drawItem(cursor);
      }
    },
  };
  return scene;
}
