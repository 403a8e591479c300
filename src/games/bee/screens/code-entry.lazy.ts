import { Sign } from '../../../draw/characters.ts';
import { Colour } from '../../../draw/colours.ts';
import { fitting } from '../../../draw/fitting.ts';
import { EDITION } from '../../../edition.ts';
import { commandOf, type Gesture, type Key, stepOf } from '../../../input/keys.ts';
import { isRefusal } from '../../../refusal.ts';
import type { Scene } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { fromLetters, ownLettersOf, toLetters } from '../rules/alphabet.ts';
import { Limit } from '../rules/scoring.ts';
import { fromCapitals, inCapitals } from './lettering.ts';
import { startBee } from './new-bee.lazy.ts';
import type { Play } from './play.ts';

const BOX = 24;

/** Takes a code from the buttons: a title, seven boxes, and the alphabet. */
export function showCodeEntry(play: Play): void {
  const { host } = play;
  const { screen } = host;
  const { width, lineHeight } = screen;
  const alphabet = inCapitals(toLetters(`abcdefghijklmnopqrstuvwxyz${ownLettersOf(EDITION)}`, EDITION));
  const font = screen.fonts.heading;
  const alphabetY = lineHeight + BOX + 4;
  const rows = screen.height - alphabetY < 3 * lineHeight + 10 && width >= 8 * alphabet.length ? 2 : 3;
  const columns = Math.ceil(alphabet.length / rows);
  const pitch = (width / columns) | 0;
  let code = '';
  let cursor = 0;

  function drawHeading(wordings: string, colour: number): void {
    screen
      .line()
      .centre(fitting(screen, wordings, width), screen.fonts.body, colour)
      .show(0, 0);
  }

  function drawRow(row: number): void {
    const line = screen.line();
    for (
      let index = row * columns, x = (width - pitch * columns) >> 1;
      index < (row + 1) * columns && alphabet[index];
      index++, x += pitch
    ) {
      const letter = alphabet[index];
      if (index === cursor) line.rect(x, 0, pitch, lineHeight, Colour.White);
      else line.ground = Colour.Black;
      const colour = index === cursor ? Colour.Black : code.indexOf(letter) < 0 ? Colour.White : Colour.Honey;
      line.write(letter, x + (pitch >> 1) - 5, font, colour);
    }
    line.show(0, alphabetY + row * (lineHeight + 2));
  }

  function drawCode(): void {
    const isWhole = code.length === Limit.Letters;
    if (isWhole) drawHeading(t`{choose} plays it`, Colour.Green);
    else drawHeading(code ? t`The other six` : t`Key letter first`, Colour.Honey);
    for (let index = 0; index < Limit.Letters; index++)
      screen
        .tile(BOX - 2, BOX - 2)
        .clear(index ? Colour.Slate : Colour.Honey)
        .centre(code[index] || ' ', font, index ? Colour.White : Colour.Black)
        .show(((width - Limit.Letters * BOX) >> 1) + index * BOX + 1, lineHeight + 1);
    for (let row = 0; row < rows; row++) drawRow(row);
    host.hints({ y: code ? t`Delete` : t`Back`, b: isWhole ? t`Play` : t`Add`, x: Sign.Left, a: Sign.Right });
  }

  function add(letter: string): void {
    if (code.length === Limit.Letters || code.indexOf(letter) >= 0 || alphabet.indexOf(letter) < 0) {
      drawHeading(t`Seven different letters\n7 different letters`, Colour.Red);
    } else {
      code += letter;
      drawCode();
    }
  }

  function remove(): void {
    code = code.slice(0, -1);
    drawCode();
  }

  function start(): void {
    try {
      startBee(play, fromLetters(fromCapitals(code), EDITION));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      host.show(
        host.reader(
          code,
          code.length < Limit.Letters ? t`A code has seven letters.` : t`These letters make no common word.`,
          () => host.show(scene),
        ),
      );
    }
  }

  function move(step: number): void {
    const row = (cursor / columns) | 0;
    cursor = (cursor + step + alphabet.length) % alphabet.length;
    if (row !== ((cursor / columns) | 0)) drawRow(row);
    drawRow((cursor / columns) | 0);
  }

  const scene: Scene = {
    enter(): void {
      screen.clearBelow(lineHeight);
      drawCode();
    },
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      if (command === 'choose') code.length < Limit.Letters ? add(alphabet[cursor]) : start();
      else if (command === 'back') code ? remove() : play.resume();
      else if (command) move(stepOf(command) * (command === 'up' || command === 'down' ? columns : 1));
    },
    type(character: string): void {
      if (character === '\n') start();
      else if (character === '\b') remove();
      else for (const letter of toLetters(character, EDITION)) add(inCapitals(letter));
    },
  };
  host.show(scene);
}
