import { textOf } from '../asset.ts';
import { BANNER_HEIGHT, drawBanner } from '../draw/banner.ts';
import { capitals } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import type { Font } from '../draw/font.ts';
import { MARGIN, type Screen } from '../draw/screen.ts';
import { Align } from '../draw/tile.ts';
import { commandOf, type Gesture, type Key } from '../input/keys.ts';
import { ICON_SIZE } from '../shell/catalog.ts';
import type { Host, Scene } from '../shell/game.ts';
import { t } from '../text.ts';
import type { ArcadeGame } from './arcade-game.ts';
import { loadArt, paint } from './art.ts';

const ICON_MARGIN = 10;
const GAP = 4;
const TALL_SCALE = 4;
const TALL_HEADING = ICON_SIZE * TALL_SCALE + BANNER_HEIGHT + 3 * GAP;

/** Spreads the controls evenly along one line, each with the same badge as in the hints. */
function drawControls(screen: Screen, controls: string[], y: number): void {
  const font = screen.fonts.small;
  const line = screen.line();
  const badge = font.capHeight + 4;
  const pitch = Math.min(badge * 6, screen.width / controls.length);
  controls.forEach((control, index) => {
    const label = control.slice(2);
    const x = (screen.width + (2 * index + 1 - controls.length) * pitch - badge - 4 - line.measure(label, font)) >> 1;
    line
      .rect(x, (line.height - badge) >> 1, badge, badge, Colour.Honey, 2)
      .write(control[0], x + (badge >> 1), font, Colour.Black, Align.Centre)
      .write(label, x + badge + 4, font, Colour.Honey);
  });
  line.show(0, y);
}

/** As many of the text's first sentences as fit in `count` lines, wrapped. */
function wrapSentences(screen: Screen, text: string, count: number): string[] {
  const lines: string[] = [];
  for (let from = 0; from < text.length; from += lines[lines.length - 1].length + 1) {
    lines.push(text.slice(from, screen.lineEnd(text, from, screen.fonts.text, screen.width - 2 * MARGIN)));
  }
  if (lines.length <= count) return lines;
  while (count > 0 && !lines[count - 1].endsWith('.')) count--;
  return lines.slice(0, Math.max(0, count));
}

/** Where room is short, the summary gives way first, and then the reminder of how to pause. */
export function createTitle(host: Host, game: ArcadeGame, best: number, unfinished: boolean, play: () => void): Scene {
  const { screen } = host;
  const { width, height, lineHeight, fonts } = screen;
  const { controls } = game;
  const pauseText = t`Pause: {back}+{choose}`;
  const bestText = t`Best ${best}`;
  const perLine = width < controls.length * 6 * fonts.small.capHeight ? 2 : 4;
  const footerLines = screen.measure(pauseText + bestText, fonts.small) + 4 * MARGIN > width ? 2 : 1;
  const keptHeight = (footerLines + Math.ceil(controls.length / perLine)) * lineHeight;
  const summaryLines = ((height - keptHeight - BANNER_HEIGHT - 2 * GAP) / lineHeight) | 0;
  const summary = wrapSentences(screen, game.summary, summaryLines);
  const spare = height - keptHeight - summary.length * lineHeight - TALL_HEADING;
  const isTall = spare >= 0;
  const scale = isTall ? TALL_SCALE : 2;
  const side = ICON_SIZE * scale;
  const art = loadArt(host, 'icon');

  /** The icon stands above the name where there is room, and else on both sides. Returns where the text starts. */
  function drawHeading(): number {
    const name = capitals(textOf(host.asset('title')));
    const gap = GAP + (isTall ? spare >> 3 : 0);
    const top = isTall ? side + 2 * gap : gap;
    const beside = (width - screen.measure(name, fonts.large)) >> 1;
    screen.fill(0, 0, width, top, Colour.Black);
    if (beside >= 0) drawBanner(screen, name, top, game.colour);
    else screen.paint(0, top, width, BANNER_HEIGHT, Colour.Black, (tile) => tile.centre(name, fonts.body, game.colour));
    screen.fill(0, top + BANNER_HEIGHT, width, gap, Colour.Black);
    const icon = paint(screen.tile(side, side).clear(Colour.Black), art, 0, 0, scale);
    if (isTall) {
      icon.show((width - side) >> 1, gap + 2);
    } else if (beside > side + ICON_MARGIN + 2 * GAP) {
      icon.show(ICON_MARGIN, top + 2);
      icon.show(width - ICON_MARGIN - side, top + 2);
    }
    return top + BANNER_HEIGHT + gap;
  }

  const scene: Scene = {
    enter(): void {
      host.hints({ y: t`Back`, b: unfinished ? t`Resume` : t`Play`, a: t`Help` });
      let y = drawHeading();
      const lastY = height - lineHeight;
      function centre(text: string, font: Font, colour: number): void {
        screen.line().centre(text, font, colour).show(0, y);
        y += lineHeight;
      }
      for (const line of summary) centre(line, fonts.text, Colour.White);
      for (let from = 0; from < controls.length; from += perLine, y += lineHeight) {
        drawControls(screen, controls.slice(from, from + perLine), y);
      }
      const namesJoystick = host.hasJoystick && controls.length && y + lineHeight <= lastY;
      if (namesJoystick) centre(t`or the joystick`, fonts.small, Colour.Honey);
      // The launcher shows the best score too, so that is what gives way to the joystick.
      const lastLine = namesJoystick && y + lineHeight > lastY ? pauseText : bestText;
      if (footerLines > 1 && y + lineHeight <= lastY) centre(pauseText, fonts.small, screen.muted);
      screen.fill(0, y, width, lastY - y, Colour.Black);
      const footer = screen.line();
      if (footerLines > 1) footer.centre(lastLine, fonts.small, screen.muted);
      else
        footer
          .write(pauseText, MARGIN, fonts.small, screen.muted)
          .write(bestText, width - MARGIN, fonts.small, screen.muted, Align.Right);
      footer.show(0, lastY);
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      if (command === 'choose') play();
      else if (command === 'back') host.exit();
      else if (command === 'next') host.show(host.reader(t`Help`, game.help, () => host.show(scene)));
    },
  };
  return scene;
}
