import type { Host } from '../../../shell/game.ts';
import { type ControlledScene, pictureFirst } from '../../../shell/picture-first.ts';
import { canResume, type Session } from '../rules/session.ts';
import { type BeeControls, createControls } from './controls.lazy.ts';
import { beginFirstBee } from './new-bee.lazy.ts';
import { createPlayView, type Entry, entryFor, type PlayView } from './play-view.ts';
import { sessionOn } from './session.ts';

/** The open game, which each of its screens is given. */
export interface Play extends Entry {
  host: Host;
  session: Session;
  view: PlayView;
  /** The game screen. */
  scene: ControlledScene<BeeControls>;
  resume(): void;
  /** The controls have saved it since it was opened, so that power-on resumes it. */
  isSaved?: boolean;
}

export function openPlay(host: Host, wanted?: string): Play {
  const session = sessionOn(host);
  const firstBee = host.installed.gift('firstBee');
  if (wanted !== undefined || !canResume(session, firstBee)) beginFirstBee(session, wanted, firstBee);
  const entry = entryFor(session.bee);
  const view = createPlayView(host, session, entry);
  const scene = pictureFirst(
    () => view.draw(true),
    () => createControls(play),
  );
  const play: Play = Object.assign(entry, { host, session, view, scene, resume: () => host.show(scene) });
  play.resume();
  return play;
}
