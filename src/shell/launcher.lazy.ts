import { Sign } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { MARGIN } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';
import { commandOf, type Gesture, type Key } from '../input/keys.ts';
import { type CatalogEntry, ICON_SIZE } from './catalog.ts';
import { type Battery, type Scene, TICKS_PER_SECOND } from './game.ts';
import { drawGauge } from './gauge.ts';
import type { Shell } from './shell.ts';

const HINT_WIDTH = 42;
const GAUGE_EVERY_TICKS = 2 * TICKS_PER_SECOND;
/** The reading wavers by less than this. */
const GAUGE_STEP_PERCENT = 3;

/** A grid of cards: each an icon, a name that doubles as the cursor, and the game's progress. */
export default function createLauncher({ host, gameIds, saves, platform, open }: Shell, selected: string): Scene {
  const catalog = platform.bundle.json<CatalogEntry[]>('catalog');
  const { screen } = host;
  const { width, height, fonts } = screen;
  const font = fonts.small;
  const columns = width > height ? 4 : 3;
  const rows = width > height ? 2 : 3;
  const perPage = columns * rows;
  // On the small screen the header goes between the top hints, to leave the cards some air.
  const top = height > 120 ? screen.lineHeight : 0;
  const barHeight = (screen.fullHeight - height) >> 1;
  const cardWidth = (width / columns) | 0;
  const cardHeight = ((height - top) / rows) | 0;
  const nameHeight = font.capHeight + (height > 120 ? 6 : 3);
  const noteHeight = font.capHeight + (height > 120 ? 5 : 2);
  const iconHeight = cardHeight - nameHeight - noteHeight;
  const scale = Math.min(4, (iconHeight / ICON_SIZE) | 0);
  const name = screen.sprite(cardWidth, nameHeight);
  const nameX = catalog.map((entry) => (cardWidth - name.measure(entry.title, font)) >> 1);
  const pageOf = (index: number): number => (index / perPage) | 0;
  const cardX = (index: number): number => (index % columns) * cardWidth;
  const cardY = (index: number): number => top + (((index % perPage) / columns) | 0) * cardHeight;
  let cursor = Math.max(0, gameIds.indexOf(selected));
  let battery: Battery | undefined;
  let stillTicks = 0;

  function drawName(index: number): void {
    const chosen = index === cursor;
    name.clear(chosen ? Colour.Honey : Colour.Black);
    name.write(catalog[index].title, nameX[index], font, chosen ? Colour.Black : Colour.White);
    name.show(cardX(index), cardY(index) + iconHeight);
  }

  function drawCard(index: number, { id, icon }: CatalogEntry): void {
    const x = cardX(index);
    const y = cardY(index) + iconHeight;
    const side = ICON_SIZE * scale;
    screen
      .tile(side, side)
      .bitmap({ width: ICON_SIZE, height: ICON_SIZE, bpp: 16, data: platform.fromBase64(icon) }, 0, 0, 0, scale)
      .show(x + ((cardWidth - side) >> 1), y - side - (((iconHeight - side + 2) / 3) | 0));
    drawName(index);
    const saved = saves.entries.find((entry) => entry.game === id && entry.note);
    if (saved)
      screen
        .tile(cardWidth, noteHeight)
        .clear(Colour.Black)
        .centre(saved.note, font, screen.muted)
        .show(x, y + nameHeight);
  }

  function drawHeader(): void {
    const header = top ? screen.line() : screen.tile(width - 2 * HINT_WIDTH, barHeight).clear(Colour.Bar);
    battery = platform.battery();
    header.write('HIVECADE', MARGIN, fonts.body, Colour.Honey);
    if (catalog.length > perPage) {
      const pages = `${pageOf(cursor) + 1}/${pageOf(catalog.length - 1) + 1}`;
      header.write(pages, top ? (width >> 1) + 12 : 90, font, screen.muted, Align.Centre);
    }
    if (battery) drawGauge(screen, header, battery);
    header.show(top ? 0 : HINT_WIDTH, top ? 0 : -barHeight);
  }

  function enter(): void {
    host.hints({ y: 'Help', b: 'Play', x: Sign.Left, a: Sign.Right });
    drawHeader();
    screen.clearBelow(top);
    for (let index = pageOf(cursor) * perPage, left = perPage; left && catalog[index]; left--, index++) {
      drawCard(index, catalog[index]);
    }
  }

  function moveTo(index: number): void {
    const from = cursor;
    cursor = index;
    if (catalog.length > perPage && pageOf(from) !== pageOf(cursor)) {
      enter();
    } else {
      drawName(from);
      drawName(cursor);
    }
  }

  const help =
    'X and A choose a game, and B opens it. The labels beside the buttons always say what they do.\n' +
    'To pause any game, hold Y and B together. From there you can read its rules or come back here.\n' +
    'Switch off whenever you like: every word is saved as you play it.';

  const scene: Scene = {
    enter,
    tick(): void {
      if (++stillTicks % GAUGE_EVERY_TICKS || !battery) return;
      const now = platform.battery();
      if (!now || now.charging !== battery.charging || Math.abs(now.percent - battery.percent) >= GAUGE_STEP_PERCENT)
        drawHeader();
    },
    leave(): void {
      if (!top) screen.fill(HINT_WIDTH, -barHeight, width - 2 * HINT_WIDTH, barHeight, Colour.Bar);
    },
    input(key: Key, gesture: Gesture): void {
      // There is no pause here to wait for, so a game starts to load as B goes down.
      const command = commandOf(key, gesture === 'press' && (key === 'b' || key === 'press') ? 'tap' : gesture);
      stillTicks = 0;
      if (!command) return;
      const count = catalog.length;
      const column = cursor % columns;
      if (command === 'next') moveTo((cursor + 1) % count);
      else if (command === 'previous') moveTo((cursor + count - 1) % count);
      else if (command === 'down') moveTo(cursor + columns < count ? cursor + columns : column);
      else if (command === 'up')
        moveTo(cursor < columns ? count - 1 - ((count - 1 - column) % columns) : cursor - columns);
      else if (command === 'choose') open(catalog[cursor].id);
      else host.show(host.reader('Welcome', help, () => host.show(scene)));
    },
  };
  return scene;
}
