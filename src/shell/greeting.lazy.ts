import { toHeadingCodes } from '../draw/characters.ts';
import { Colour } from '../draw/colours.ts';
import { MARGIN } from '../draw/screen.ts';
import { commandOf } from '../input/keys.ts';
import { t } from '../text.ts';
import type { Host, Scene } from './game.ts';
import { createFirstStart } from './settings/first-start.lazy.ts';

/** With the accents above and the tails below. */
const LINE_HEIGHT = 20;

/** The owner's name and the giver's words, in the one font that has every accented letter. */
export function showGreeting(host: Host, done: () => void): void {
  const { screen } = host;
  const font = screen.fonts.heading;
  const owner = toHeadingCodes(host.installed.gift('owner'));
  const text = (owner && t`For ${owner}\n`) + toHeadingCodes(host.installed.gift('greeting'));
  let start = 0;
  let next = 0;

  function enter(): void {
    const lines: [text: string, colour: number][] = [];
    for (next = start; next < text.length && lines.length < ((screen.height / LINE_HEIGHT) | 0); ) {
      const end = screen.lineEnd(text, next, font, screen.width - 2 * MARGIN);
      lines.push([text.slice(next, end), next < text.indexOf('\n') ? Colour.Honey : Colour.White]);
      next = ' \n'.includes(text[end]) ? end + 1 : end;
    }
    screen.clearBelow(0);
    const top = (screen.height - lines.length * LINE_HEIGHT) >> 1;
    lines.forEach(([line, colour], row) => {
      screen.paint(0, top + row * LINE_HEIGHT, screen.width, LINE_HEIGHT, Colour.Black, (tile) =>
        tile.centre(line, font, colour),
      );
    });
    host.hints({ y: start ? t`Back` : '', b: next < text.length ? t`More` : t`OK` });
  }

  const scene: Scene = {
    dialog: 'page',
    enter,
    input(key, gesture): void {
      const command = commandOf(key, gesture);
      if (command !== 'choose' && command !== 'back') return;
      if (command === 'choose' ? next >= text.length : !start) done();
      else {
        start = command === 'back' ? 0 : next;
        enter();
      }
    },
  };
  host.show(scene);
}

/** At power-on. A new handheld stores nothing yet, so it greets again until its first question has been answered. */
export function greetOnce(host: Host, greeted: number, isNew: boolean): void {
  showGreeting(host, () => {
    if (!isNew) {
      host.configure({ greeted });
      host.exit();
    } else {
      host.settings.greeted = greeted;
      host.show(createFirstStart(host));
    }
  });
}
