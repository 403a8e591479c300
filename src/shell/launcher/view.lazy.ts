import { Sign, toHeadingCodes } from '../../draw/characters.ts';
import { Colour } from '../../draw/colours.ts';
import { MARGIN } from '../../draw/screen.ts';
import { ScreenSize } from '../../draw/sizes.ts';
import { Align, type Tile } from '../../draw/tile.ts';
import { EDITION } from '../../edition.ts';
import { latestNote } from '../../saves/progress.ts';
import { t } from '../../text.ts';
import { ICON_SIZE, readCatalog } from '../catalog.ts';
import type { Core } from '../core.ts';
import type { Battery } from '../game.ts';
import { drawGauge } from './gauge.ts';

/** What the labels of the two upper buttons take of their bar. */
const HINT_WIDTH = EDITION === 'en' ? 42 : 48;
/** A name may have accents above and tails below. */
const OWNER_HEIGHT = 20;
const GAUGE_WIDTH = 33;
/** The least room between an icon and the texts above and below it. */
const ICON_GAP = 2;

export interface LauncherView {
  ids: string[];
  columns: number;
  cursor: number;
  /** As the gauge shows it. */
  battery?: Battery;
  readBattery(): Battery | undefined;
  draw(): void;
  drawHeader(): void;
  /** Takes the header out of the labels' bar. */
  clearHeader(): void;
  moveTo(index: number): void;
  /** Lights up the chosen game, while it opens. */
  flash(): void;
}

/** Notes are saved in English, as the saves outlast a change of edition. */
function translated(note: string): string {
  const [word, figure] = note.split(' ');
  return word === 'Best'
    ? t`Best ${figure}`
    : word === 'Score'
      ? t`Score ${figure}`
      : word === 'streak'
        ? t`streak ${figure}`
        : note;
}

/** A grid of cards: each an icon, a name that doubles as the cursor, and the game's progress. */
export function createLauncherView(core: Core, selected: string): LauncherView {
  const { hardware, screen, settings } = core;
  const catalog = readCatalog(hardware.bundle);
  const { width, height, fonts } = screen;
  const font = fonts.small;
  const isSmall = screen.size === ScreenSize.Small;
  const barHeight = (screen.fullHeight - height) >> 1;
  // On the small screen the header goes between the top labels, to leave the cards some air.
  const isInBar = isSmall && barHeight && !settings.largeText;
  const owner = toHeadingCodes(core.gift('owner'));
  const top = isInBar ? (owner ? OWNER_HEIGHT - barHeight : 0) : Math.max(screen.lineHeight, owner ? OWNER_HEIGHT : 0);
  const columns = Math.min(settings.largeText ? 3 : 4, (width / (font.capHeight * 5.5)) | 0);
  const rows = isSmall ? (settings.largeText ? 1 : 2) : screen.size === ScreenSize.Wide || columns > 3 ? 2 : 3;
  const perPage = columns * rows;
  const cardWidth = (width / columns) | 0;
  const cardHeight = ((height - top) / rows) | 0;
  const nameHeight = font.capHeight + (font.capHeight > 9 ? 6 : 3);
  const iconHeight = cardHeight - 2 * nameHeight;
  const scale = Math.min(4, ((iconHeight - ICON_GAP) / ICON_SIZE) | 0);
  const name = screen.sprite(cardWidth, nameHeight);
  const pageOf = (index: number): number => (index / perPage) | 0;
  const cardX = (index: number): number => (index % columns) * cardWidth;
  const cardY = (index: number): number => top + (((index % perPage) / columns) | 0) * cardHeight;
  const nameX: number[] = [];
  const ids = catalog.map(({ id }) => id);

  function drawName(index: number, highlight = Colour.Honey): void {
    const chosen = index === view.cursor;
    name.clear(chosen ? highlight : Colour.Black);
    name.write(catalog[index].title, nameX[index], font, chosen ? Colour.Black : Colour.White);
    name.show(cardX(index), cardY(index) + iconHeight);
  }

  function drawCard(index: number): void {
    const { id, title, icon, savesBy } = catalog[index];
    const x = cardX(index);
    const y = cardY(index) + iconHeight;
    const side = ICON_SIZE * scale;
    screen
      .tile(side, side)
      .bitmap({ width: ICON_SIZE, height: ICON_SIZE, bpp: 16, data: hardware.fromBase64(icon) }, 0, 0, 0, scale)
      .show(x + ((cardWidth - side) >> 1), y - side - (((iconHeight - side + 2) / 3) | 0));
    nameX[index] = (cardWidth - name.measure(title, font)) >> 1;
    drawName(index);
    const saved = latestNote(
      core.records.journal.index,
      id,
      savesBy === 'language' ? settings.language : savesBy && (EDITION === 'en' ? '' : EDITION),
    );
    const note = EDITION === 'en' ? saved : translated(saved);
    // Of a note too long for its card, the first figure stays.
    const shown =
      note && name.measure(note, font) > cardWidth ? note.split(' ').find((word) => parseInt(word, 10) >= 0) : note;
    if (shown)
      name
        .clear(Colour.Black)
        .centre(shown, font, screen.muted)
        .show(x, y + nameHeight);
  }

  function paintHeader(header: Tile): void {
    const pages = catalog.length > perPage ? `${pageOf(view.cursor) + 1}/${pageOf(catalog.length - 1) + 1}` : '';
    // A long name takes the place of the gauge, then smaller letters if they have all of its own, and then loses its end.
    const room = header.width - 3 * MARGIN - screen.measure(pages, font);
    const ownerWidth = owner ? screen.measure(owner, fonts.heading) : 0;
    const shrinks = ownerWidth > room + MARGIN && !/[^ -?A-Za-z]/.test(owner);
    const titleFont = !owner || (shrinks && isSmall) ? fonts.body : shrinks ? fonts.small : fonts.heading;
    const title = owner ? owner.slice(0, screen.lineEnd(owner, 0, titleFont, room + MARGIN)) : t`HIVECADE`;
    const gauge = ownerWidth + GAUGE_WIDTH <= room ? view.battery : undefined;
    const right = header.width - MARGIN - (gauge ? drawGauge(screen, header, gauge, !pages && !owner) : 0);
    if (pages) header.write(pages, right, font, screen.muted, Align.Right);
    header.write(title, MARGIN, titleFont, Colour.Honey);
  }

  function drawHeader(): void {
    view.battery = hardware.battery();
    if (isInBar) screen.paint(HINT_WIDTH, -barHeight, width - 2 * HINT_WIDTH, barHeight + top, Colour.Bar, paintHeader);
    else screen.paint(0, 0, width, top, Colour.Black, paintHeader);
  }

  function draw(): void {
    // An owner's name deepens the whole bar.
    if (isInBar) screen.fill(0, 0, width, top, Colour.Bar);
    screen.clearBelow(top);
    for (let index = pageOf(view.cursor) * perPage, left = perPage; left && catalog[index]; left--) drawCard(index++);
    core.hintBar.show({ y: t`Help`, b: t`Play`, x: Sign.Left, a: Sign.Right });
    drawHeader();
  }

  const view: LauncherView = {
    ids,
    columns,
    cursor: Math.max(0, ids.indexOf(selected)),
    readBattery: hardware.battery,
    draw,
    drawHeader,
    clearHeader(): void {
      if (isInBar) screen.fill(HINT_WIDTH, -barHeight, width - 2 * HINT_WIDTH, barHeight, Colour.Bar);
    },
    moveTo(index: number): void {
      const from = view.cursor;
      view.cursor = index;
      if (pageOf(from) !== pageOf(index)) {
        draw();
      } else {
        drawName(from);
        drawName(index);
      }
    },
    flash: () => drawName(view.cursor, Colour.White),
  };
  return view;
}
