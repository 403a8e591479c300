import { Sign } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { MARGIN } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../input/keys.ts';
import type { Host, Menu, Scene } from './game.ts';
import { drawText } from './reader.ts';
import { drawTitle } from './title.ts';

const POINTER_WIDTH = 16;

export function createMenu(host: Host, { title, text, items, back }: Menu): Scene {
  const { screen } = host;
  const { lineHeight, fonts } = screen;
  const rows = ((screen.height / lineHeight) | 0) - 1;
  const pageOf = (index: number): number => (index / rows) | 0;
  const pointer = screen.sprite(POINTER_WIDTH, lineHeight).write(Sign.Right, MARGIN, fonts.body, Colour.Honey);
  let cursor = 0;
  let top = lineHeight;
  const rowY = (index: number): number => top + (index % rows) * lineHeight;

  function drawItem(index: number): void {
    const item = items[index];
    const line = screen.line().write(item.label, POINTER_WIDTH, fonts.body, Colour.White);
    if (index === cursor) line.write(Sign.Right, MARGIN, fonts.body, Colour.Honey);
    if (item.value) line.write(item.value(), screen.width - MARGIN, fonts.text, Colour.Honey, Align.Right);
    line.show(0, rowY(index));
  }

  function move(step: number): void {
    const from = cursor;
    cursor = (cursor + step + items.length) % items.length;
    if (pageOf(from) !== pageOf(cursor)) {
      scene.enter();
      return;
    }
    screen.fill(0, rowY(from), POINTER_WIDTH, lineHeight, Colour.Black);
    pointer.show(0, rowY(cursor));
  }

  const scene: Scene = {
    enter(): void {
      const page = pageOf(cursor);
      host.hints({ y: 'Back', b: 'OK', x: 'Up', a: 'Down' });
      drawTitle(screen, title, items.length > rows ? `${page + 1}/${pageOf(items.length - 1) + 1}` : '');
      if (text) top = drawText(screen, text, 0, rows - items.length).y;
      const end = Math.min(items.length, (page + 1) * rows);
      for (let index = page * rows; index < end; index++) drawItem(index);
      screen.clearBelow(rowY(end - 1) + lineHeight);
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      const step = stepOf(command);
      if (step) {
        move(step);
      } else if (command === 'back') {
        back();
      } else if (command === 'choose') {
        items[cursor].choose();
        if (items[cursor].value && host.isShown(scene)) drawItem(cursor);
      }
    },
  };
  return scene;
}
