import type { Host, Scene } from '../../../shell/game.ts';
import { type ControlledScene, pictureFirst } from '../../../shell/picture-first.ts';
import type { CheckedPack } from '../rules/checked-pack.ts';
import { withHardMode } from '../rules/hard-mode.ts';
import type { SavedGame } from '../rules/progress.ts';
import { createControls, type WordleControls } from './controls.lazy.ts';
import { createView, type View } from './view.ts';

/** Wordle in one language, which each of its screens is given. */
export interface Play {
  host: Host;
  game: SavedGame;
  /** Unless the words are built in. */
  pack?: CheckedPack;
  view: View;
  /** The game screen. */
  scene: ControlledScene<WordleControls>;
  resume(): void;
  /** The controls have saved it since it was opened, so that power-on resumes it. */
  isSaved?: boolean;
  /** How many answers fit before each of these guesses, and after the last. */
  counted?: { guesses: string[]; counts: number[] };
  /** The scene that takes a puzzle's number, once there has been one. */
  numberEntry?: Scene;
}

export function createPlay(host: Host, game: SavedGame, pack?: CheckedPack): Play {
  // It was chosen in one language, and holds for all.
  game.progress = withHardMode(game.progress, host.settings.hardMode ?? game.progress.hard);
  const view = createView(host, game);
  const scene = pictureFirst(view.draw, () => createControls(play));
  const play: Play = { host, game, pack, view, scene, resume: () => host.show(scene) };
  return play;
}
