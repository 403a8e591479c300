import type { ButtonLayout } from '../../src/draw/sizes.ts';
import type { Edition } from '../../src/edition.ts';
import type { Controls } from '../../src/input/keys.ts';
import type { Board } from '../boards/board.ts';
import type { KeyProgram } from './key-program.ts';

/** What the build tells the firmware of its board. */
export interface Manifest {
  version: string;
  edition: Edition;
  board: Board;
  keyProgram: KeyProgram;
  layout: ButtonLayout;
  /** Upright, then turned over. */
  controls: Controls[];
}
