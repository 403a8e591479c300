import { Colour } from '../../../draw/colours.ts';
import { commandOf } from '../../../input/keys.ts';
import { drawTitle } from '../../../shell/title.ts';
import { t } from '../../../text.ts';
import { tryToBegin } from './next-round.lazy.ts';
import type { Play } from './play.ts';

const DIGIT_WIDTH = 32;
const DIGIT_HEIGHT = 36;

/** A puzzle's number, set a digit at a time. */
export function showNumberEntry(play: Play): void {
  const { host, game, resume: back } = play;
  const { screen } = host;
  const most = game.words.answerCount;
  const { width, lineHeight, fonts } = screen;
  const { length } = `${most}`;
  const left = (width - length * DIGIT_WIDTH) >> 1;
  const top = (screen.height - DIGIT_HEIGHT) >> 1;
  let digits = `${Math.min(game.progress.round.number, most)}`.padStart(length, '0');
  let cursor = 0;
  let typed = '';

  function drawDigit(at: number): void {
    screen
      .tile(DIGIT_WIDTH, DIGIT_HEIGHT)
      .clear(Colour.Black)
      .rect(1, 0, DIGIT_WIDTH - 2, DIGIT_HEIGHT, at === cursor ? Colour.Honey : Colour.Slate)
      .centre(digits[at], fonts.large, at === cursor ? Colour.Black : Colour.White)
      .show(left + at * DIGIT_WIDTH, top);
  }

  function drawRange(colour: number): void {
    screen
      .line()
      .centre(t`1 to ${most}`, fonts.body, colour)
      .show(0, top + DIGIT_HEIGHT + 6);
  }

  function draw(): void {
    for (let at = 0; at < length; at++) drawDigit(at);
    drawRange(screen.muted);
    host.hints({
      y: t`Back`,
      b: cursor < length - 1 ? t.context('digit')`Next` : t`Play`,
      x: t.context('a lower digit')`Less`,
      a: t.context('a higher digit')`More`,
    });
  }

  function finish(): void {
    const isInRange = +digits >= 1 && +digits <= most && typed.length <= length;
    // After a refusal, the next digit starts a new number.
    if (typed.length > length) digits = '0'.repeat(length);
    if (!isInRange) draw();
    typed = '';
    if (isInRange) tryToBegin(play, { number: +digits });
    else drawRange(Colour.Red);
  }

  play.numberEntry = {
    dialog: 'page',
    enter(): void {
      drawTitle(screen, t`Puzzle number`);
      screen.clearBelow(lineHeight);
      draw();
    },
    input(key, gesture): void {
      const command = commandOf(key, gesture);
      if (!command) return;
      typed = '';
      if (command === 'choose' || command === 'back') {
        const next = cursor + (command === 'back' ? -1 : 1);
        if (next < 0) back();
        else if (next === length) finish();
        else {
          cursor = next;
          draw();
        }
      } else {
        const step = command === 'next' || command === 'up' ? 1 : 9;
        digits = digits.slice(0, cursor) + ((+digits[cursor] + step) % 10) + digits.slice(cursor + 1);
        drawDigit(cursor);
      }
    },
    type(character: string): void {
      if (character === '\n') {
        finish();
        return;
      }
      if (character === '\b') typed = typed.slice(0, -1);
      else if (/\d/.test(character)) typed += character;
      digits = typed.slice(0, length).padStart(length, '0');
      cursor = length - 1;
      draw();
      if (typed.length > length) drawRange(Colour.Red);
    },
  };
  host.show(play.numberEntry);
}
