import { Light } from '../../../src/draw/colours.ts';
import { commandOf } from '../../../src/input/keys.ts';
import { openLines } from '../../../src/lines.ts';
import type { Host, Scene } from '../../../src/shell/game.ts';
import { t } from '../../../src/text.ts';
import { CELLS, crossAt, lightsOf, press, SIDE, type State } from './rules.ts';
import { KEY, SAVE } from './saves.ts';
import { drawCells, drawHeading } from './view.ts';

const ALL_CELLS = (1 << CELLS) - 1;
/** How far each command moves the cursor. Without a joystick, Back is the way down. */
const STEPS = { previous: -1, next: 1, up: -SIDE, down: SIDE, back: SIDE };

export interface Play {
  state: State;
  cursor: number;
  scene: Scene;
  /** Begins a puzzle, and saves. The last is followed by the first. */
  deal(puzzle: number): void;
}

export function createPlay(host: Host): Play {
  const { screen } = host;
  const puzzles = openLines(host.asset('puzzles'));
  const state = host.saves.load(KEY, SAVE);

  /** The launcher shows the note, and power-on returns to a puzzle that has been begun. */
  function save(): void {
    host.saves.store(KEY, SAVE, state, `${state.puzzle + 1}/${puzzles.count}`, state.moves > 0);
  }

  function deal(puzzle: number): void {
    state.puzzle = puzzle % puzzles.count;
    state.lights = lightsOf(puzzles.get(state.puzzle));
    state.moves = 0;
    save();
  }

  function moveCursor(step: number): void {
    const from = play.cursor;
    play.cursor = (from + step + CELLS) % CELLS;
    drawCells(screen, (1 << from) | (1 << play.cursor), state.lights, play.cursor);
  }

  function celebrate(): void {
    const text = t.plural(state.moves, 'All out in 1 move.', `All out in ${state.moves} moves.`);
    const goOn = (): void => host.show(scene);
    deal(state.puzzle + 1);
    host.light(Light.Green, 600);
    host.show(host.menu({ title: t`Solved`, text, items: [{ label: t`Next puzzle`, choose: goOn }], back: goOn }));
  }

  function switchLights(): void {
    press(state, play.cursor);
    drawCells(screen, crossAt(play.cursor), state.lights, play.cursor);
    drawHeading(screen, state);
    // After the picture, so that she does not wait for it.
    if (state.lights) save();
    else celebrate();
  }

  const scene: Scene = {
    enter(): void {
      host.hints({ x: t`Left`, a: t`Right`, y: t`Down`, b: t`Switch` });
      drawHeading(screen, state);
      screen.clearBelow(screen.lineHeight);
      drawCells(screen, ALL_CELLS, state.lights, play.cursor);
    },
    input(key, gesture): void {
      const command = commandOf(key, gesture);
      if (command === 'choose') switchLights();
      else if (command) moveCursor(STEPS[command]);
    },
  };

  const play: Play = { state, cursor: CELLS >> 1, scene, deal };
  if (!state.lights) deal(state.puzzle);
  return play;
}
