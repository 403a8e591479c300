import type { Board } from '../../devices/boards/board.ts';
import { Emulator } from '../../devices/emulator/emulator.ts';
import { splitProgram } from '../../devices/flash-image/overflow.ts';
import { OVERFLOW_FILE } from '../../devices/kaluma/overflow-format.ts';
import { call } from '../../devices/virtual/handheld.ts';
import { refusal } from '../../src/refusal.ts';
import { buildFirmware, buildParts } from '../build/firmware.ts';
import type { GameFolder } from '../build/games.ts';
import { namedPresses, type Press, randomPresses } from './presses.ts';
import type { Reading } from './probe.ts';

const RANDOM_PRESSES = 60;
/** Long enough for the shell to parse ahead, and to call a scene's `idle`. */
const REST_MS = 400;
const START_MS = 1500;

/** A time in milliseconds or a size in KB, and the press at or after which it came. */
export interface Figure {
  value: number;
  at: string;
}

export interface Measures {
  opening: Figure;
  key: Figure;
  frame: Figure;
  heap: Figure;
}

/** Plays one game on the real runtime, from an empty save. */
export class Trial {
  readonly #readings: [at: string, reading: Reading][] = [];
  #presses = 0;

  private constructor(
    readonly handheld: Emulator,
    private readonly id: string,
  ) {}

  static async start(board: Board, games: GameFolder[], id: string): Promise<Trial> {
    const parts = await buildParts(games, { 'src/shell/loop.ts': 'scripts/measure/probe.ts' });
    const { file, overflow } = splitProgram((await buildFirmware(board, parts)).file);
    const handheld = new Emulator({ board, program: file, skipIdle: true });
    handheld.run(START_MS);
    if (overflow) {
      handheld.putFile(`/${OVERFLOW_FILE}`, overflow);
      handheld.reboot();
    }
    return new Trial(handheld, id);
  }

  /** The REPL answers only when the game has returned, so this also waits for slow work. */
  #step(at: string, act: () => void): string {
    const { handheld } = this;
    try {
      act();
      handheld.run(REST_MS);
      if (handheld.restarts) throw new Error('The heap ran so low that the shell restarted');
      const reading = handheld.evaluate<Reading>('reading()');
      const [, fault] = handheld.console.match(/hivecade: (?:\w+: )?(.*)/) ?? [];
      if (fault) throw new Error(fault);
      this.#readings.push([at, reading]);
      return reading[4];
    } catch (error) {
      const { message } = error as Error;
      const reason = message.startsWith('The REPL did not answer') ? 'It was busy for over a minute' : message;
      throw refusal(`${this.id} failed on the board at ${at}: ${reason.replace(/\.$/, '')}.`);
    }
  }

  #open(): void {
    this.#step('its opening', () => call(this.handheld, 'open', this.id));
  }

  #press({ name, keys, ms }: Press): void {
    const game = this.#step(`press ${++this.#presses} (${name})`, () => {
      for (const key of keys) this.handheld.key(key, true);
      this.handheld.run(ms);
      for (const key of keys) this.handheld.key(key, false);
    });
    if (game !== this.id) this.#open();
  }

  play(presses: Press[], largeText = false): Measures {
    const { handheld } = this;
    handheld.run(START_MS);
    call(handheld, 'restore', [`settings|1|0||${JSON.stringify({ largeText })}`]);
    call(handheld, 'seed', 1);
    this.#open();
    for (const press of presses) this.#press(press);
    const worst = (field: 0 | 1 | 2 | 3, unit: number, sign = 1): Figure => {
      const [[at, reading]] = this.#readings.toSorted(([, one], [, other]) => sign * (other[field] - one[field]));
      return { value: reading[field] / unit, at };
    };
    return {
      opening: worst(0, 1000),
      key: worst(1, 1000),
      frame: worst(2, 1000),
      heap: worst(3, 1024, -1),
    };
  }
}

/** The last three items of the pause menu, which random presses seldom reach, and then random ones. */
export const usualPresses = (board: Board): Press[] => [
  ...namedPresses(board, 'pause x b y y pause x x b y y pause x x x b y y'),
  ...randomPresses(board, RANDOM_PRESSES),
];
