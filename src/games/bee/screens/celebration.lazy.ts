import { BANNER_HEIGHT, drawBanner } from '../../../draw/banner.ts';
import { capitals } from '../../../draw/characters.ts';
import { Colour, type Light } from '../../../draw/colours.ts';
import { fitting } from '../../../draw/fitting.ts';
import { commandOf, type Gesture, type Key } from '../../../input/keys.ts';
import { t } from '../../../text.ts';
import { Rank } from '../rules/scoring.ts';
import { goalText, rankName } from '../text.ts';
import { startBee } from './new-bee.lazy.ts';
import type { Play } from './play.ts';

/** Nine rows of fifteen dots each. */
const CROWN = [0x01, 0, 0x83, 0x82, 0xc3, 0x86, 0xe7, 0xce, 0xff, 0xfe, 0xde, 0xf6, 0x7f, 0xfc, 0, 0, 0x7f, 0xfc];
const STAR = [0x01, 0, 0x03, 0x80, 0x03, 0x80, 0x7f, 0xfc, 0x1f, 0xf0, 0x0f, 0xe0, 0x0f, 0xe0, 0x1e, 0xf0, 0x18, 0x30];
const SHIMMER = [Colour.Honey, Colour.Pink, Colour.Sky, Colour.Green];
const TUNE = [523, 659, 784, 1047, 784, 1047, 1319, 1568];
const TICKS_PER_NOTE = 10;

/** For Genius or Queen Bee. */
export function celebrate(play: Play, rank: number): void {
  const { host } = play;
  const { screen } = host;
  const { width, lineHeight } = screen;
  const { bee } = play.session;
  const isQueen = rank === Rank.QueenBee;
  const picture = { width: 15, height: 9, data: new Uint8Array(isQueen ? CROWN : STAR) };
  const room = screen.height - BANNER_HEIGHT - 2 * lineHeight;
  const scale = Math.min(6, (room / 10) | 0);
  const top = (room - 10 * scale) >> 1;
  const left = (width - 15 * scale) >> 1;
  let ticks = 0;

  const drawPicture = (colour: number): void =>
    screen.paint(0, top, width, 10 * scale, Colour.Black, (tile) => tile.bitmap(picture, left, 2, colour, scale));

  host.show({
    enter(): void {
      let y = top + 10 * scale;
      screen.fill(0, 0, width, top, Colour.Black);
      drawPicture(Colour.Honey);
      drawBanner(screen, capitals(rankName(rank)), y, Colour.Honey);
      y += BANNER_HEIGHT;
      for (const wordings of [t`Score ${bee.score}`, goalText(bee)]) {
        screen
          .line()
          .centre(fitting(screen, wordings, width), screen.fonts.body, Colour.White)
          .show(0, y);
        y += lineHeight;
      }
      screen.clearBelow(y);
      host.hints({ y: t`Back`, b: isQueen ? t.context('in the Bee')`New` : t`Go on` });
    },
    tick(): void {
      const note = ticks++ / TICKS_PER_NOTE;
      if (note % 1 || note > TUNE.length) return;
      drawPicture(SHIMMER[note % SHIMMER.length]);
      host.light(((note % 6) + 1) as Light, 400);
      if (TUNE[note]) host.beep(TUNE[note], 140);
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      // One press too many must not sweep it away.
      const hasBeenSeen = ticks > TUNE.length * TICKS_PER_NOTE;
      if (command === 'back' || (command === 'choose' && hasBeenSeen && !isQueen)) play.resume();
      else if (command === 'choose' && hasBeenSeen) startBee(play, 'new');
    },
    type(character: string): void {
      if (character < 'A') return;
      play.resume();
      play.scene.controls().type(character);
    },
  });
}
