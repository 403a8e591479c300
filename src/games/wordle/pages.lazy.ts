import { Colour, Light } from '../../draw/colours.ts';
import { Align } from '../../draw/tile.ts';
import { commandOf } from '../../input/keys.ts';
import { installedLanguages, languageName } from '../../languages.ts';
import type { Host, MenuItem } from '../../shell/game.ts';
import { drawReview, drawStatistics } from './charts.ts';
import type { Box } from './layout.ts';
import { lookFor } from './look.ts';
import { hintText, type Narrowing, narrow } from './narrowing.ts';
import type { Exits } from './play.ts';
import { Mark, stateOf } from './rules.ts';
import type { Session } from './session.ts';
import { statusOf } from './status.ts';

export interface Navigation {
  session(): Session;
  resume(): void;
  begin(number?: number): void;
  switchTo(language: string): void;
}

export interface Pages extends Exits {
  help: string;
  options(): MenuItem[];
  status(revealing: boolean): object;
}

const PRAISE = ['Genius!', 'Magnificent!', 'Impressive!', 'Splendid!', 'Great!', 'Phew!'];

/** Every screen of Wordle but the game screen. */
export default function createPages(host: Host, { session, resume, begin, switchTo }: Navigation): Pages {
  const { screen } = host;
  const look = lookFor(host.settings.contrast);
  const [exact, misplaced] = look.signs
    ? ['Orange, with a solid square,', 'Blue, with a hollow one,']
    : ['Green', 'Yellow'];

  function showChart(draw: () => void): void {
    host.show({
      enter(): void {
        host.hints({ y: 'Back', b: 'OK' });
        draw();
      },
      input(key, gesture): void {
        const command = commandOf(key, gesture);
        if (command === 'back' || command === 'choose') resume();
      },
    });
  }

  function showStatistics(): void {
    const { words, progress } = session();
    showChart(() => drawStatistics(screen, look, languageName(words.code), progress.statistics, progress.round));
  }

  function showLanguages(): void {
    const items = installedLanguages(host.files()).map((code) => ({
      label: languageName(code),
      choose: () => switchTo(code),
    }));
    const text = items.length > 1 ? '' : 'More languages can be installed from a computer.';
    host.show(host.menu({ title: 'Language', text, items, back: resume }));
  }

  function options(): MenuItem[] {
    const isHard = (): boolean => session().progress.round.hard;
    const hard = {
      label: 'Hard mode',
      value: () => (isHard() ? 'On' : 'Off'),
      choose: () => session().setHard(!isHard()),
    };
    const items: MenuItem[] = [
      { label: 'Language', value: () => languageName(session().words.code), choose: showLanguages },
      { label: 'Statistics', choose: showStatistics },
    ];
    return stateOf(session().progress.round) === 'starting' ? [hard as MenuItem].concat(items) : items;
  }

  function drawOutcome({ x, y, width, height }: Box, headline: string, answer: string, colour: number): void {
    const { fonts, lineHeight } = screen;
    const top = y + ((height - lineHeight - 32) >> 1);
    screen.fill(x, y, width, top - y, Colour.Black);
    screen.tile(width, lineHeight).clear(Colour.Black).centre(headline, fonts.body, Colour.White).show(x, top);
    for (let half = 0; half < 32; half += 16) {
      const tile = screen.tile(width, 16).clear(Colour.Black);
      tile.text(answer, width >> 1, 8 - half, fonts.large, colour, Align.Centre).show(x, top + lineHeight + half);
    }
    screen.fill(x, top + lineHeight + 32, width, y + height - top - lineHeight - 32, Colour.Black);
  }

  return {
    help:
      'Find the five-letter word in six guesses.\n' +
      `${exact} is the right letter in the right spot. ${misplaced} is in the word, but elsewhere. Grey is not in it.\n` +
      'X and A move, skipping letters that would make no word. B adds a letter, Y deletes one. Hold B to enter.\n' +
      'Hold Y before the first guess for hard mode, where every clue must be used. Later it tells how many answers fit.',
    options,
    showSetup: () => host.show(host.menu({ title: 'Wordle', items: options(), back: resume })),
    hint: () => hintText(narrow(session().words, session().progress.round).counts().pop() as number),
    status(revealing: boolean): object {
      const { words, progress } = session();
      return Object.assign(
        statusOf(progress.round, words.code),
        { statistics: progress.statistics },
        revealing && { state: 'revealing' },
      );
    },
    result({ panel }) {
      const { words, progress } = session();
      const { round } = progress;
      const won = stateOf(round) === 'won';
      let narrowing: Narrowing | undefined;
      function narrowed(): Narrowing {
        narrowing = narrowing || narrow(words, round);
        return narrowing;
      }
      host.hints({ y: 'Stats', b: 'Next', a: 'Review' });
      drawOutcome(
        panel,
        won ? PRAISE[round.guesses.length - 1] : 'The word was',
        round.answer,
        won ? look.grounds[Mark.Exact] : Colour.Honey,
      );
      host.light(won ? Light.Green : Light.Red, 1500);
      return {
        // The review is worked out while the player looks at the result.
        tick: () => void narrowed().step(),
        input(key, gesture): void {
          const command = commandOf(key, gesture);
          if (command === 'choose') begin();
          else if (command === 'back') showStatistics();
          else if (command === 'next') showChart(() => drawReview(screen, look, round, narrowed().counts()));
        },
      };
    },
  };
}
