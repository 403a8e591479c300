import { Colour } from '../../../draw/colours.ts';
import { EDITION } from '../../../edition.ts';
import { commandOf, type Gesture, type Key } from '../../../input/keys.ts';
import { findMeaning, showClue } from '../../../meanings/meaning.lazy.ts';
import type { Scene } from '../../../shell/game.ts';
import { drawTitle } from '../../../shell/title.ts';
import { t } from '../../../text.ts';
import { hasProgress } from '../rules/bee.ts';
import { hintedWord, withHint } from '../rules/hints.ts';
import { saveBee } from '../rules/session.ts';
import { inCapitals } from './lettering.ts';
import type { Play } from './play.ts';
import { tidyShelf } from './shelving.lazy.ts';

const BOX_HEIGHT = 26;

/** One of the `missing` words as a row of boxes, which fill one at a time. */
export function showWordHint({ host, session, resume: back }: Play, missing: string): void {
  const { screen } = host;
  const { lineHeight } = screen;
  const reveal = (letters: number): void => saveBee(session, withHint(session.bee, missing, host.random, letters));

  const scene: Scene = {
    dialog: 'page',
    enter(): void {
      const { hint, shown } = session.bee;
      const perRow = hint.length * 16 > screen.width ? 8 : hint.length;
      const pitch = Math.min(24, (screen.width / perRow) | 0);
      const left = (screen.width - pitch * perRow) >> 1;
      const top = (screen.height + lineHeight - BOX_HEIGHT * Math.ceil(hint.length / perRow)) >> 1;
      drawTitle(screen, t`${hint.length} letters`);
      screen.clearBelow(lineHeight);
      hint.split('').forEach((letter, index) => {
        const box = screen.tile(pitch - 2, BOX_HEIGHT - 2).clear(index < shown ? Colour.Honey : Colour.Slate);
        if (index < shown) box.centre(inCapitals(letter), screen.fonts.heading, Colour.Black);
        box.show(left + 1 + (index % perRow) * pitch, top + ((index / perRow) | 0) * BOX_HEIGHT);
      });
      host.hints({
        y: t`Back`,
        b: shown < hint.length ? t`Letter` : '',
        a: EDITION === 'en' ? t.untranslated`Clue` : '',
      });
    },
    idle(): void {
      if (EDITION === 'en') findMeaning(host, session.bee.hint);
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      if (command === 'back') {
        back();
      } else if (command === 'next' && EDITION === 'en') {
        showClue(host, session.bee.hint, inCapitals(hintedWord(session.bee)), () => host.show(scene));
      } else if (command === 'choose') {
        reveal(1);
        scene.enter();
      }
    },
  };
  const isFirstProgress = !hasProgress(session.bee);
  reveal(0);
  host.show(scene);
  if (isFirstProgress) tidyShelf(session);
}
