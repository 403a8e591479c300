import type { SaveKind } from '../saves/store.ts';
import type { Host, MenuItem, RoundState, Scene } from '../shell/game.ts';
import { question } from '../shell/question.ts';
import { t } from '../text.ts';

/** An unfinished round, which outlasts the launcher and the power switch. */
export interface SavedRound {
  /** The state of the unfinished round, if there is one. */
  load(): RoundState | undefined;
  /** Forgets a round that is over. */
  store(state: RoundState): void;
  /** The pause menu's way to give a round up. It asks first. */
  restartItem(resume: () => void, play: () => void): MenuItem;
}

/** For an arcade game's `savedRound`. `kind` checks the shape of a saved state, and converts older versions. */
export function saveRounds(host: Host, id: string, kind: Omit<SaveKind<RoundState>, 'fresh'>): SavedRound {
  const { saves } = host;
  const key = `${id}-round`;
  const orNone: SaveKind<RoundState | undefined> = { version: kind.version, read: kind.read, fresh: () => undefined };
  function forget(): void {
    if (saves.has(key)) saves.remove(key);
  }
  return {
    load: () => saves.load(key, orNone),
    store(state: RoundState): void {
      if (state.over) forget();
      else saves.store(key, orNone, state, `Score ${state.score}`, true);
    },
    restartItem(resume: () => void, play: () => void): MenuItem {
      function restart(): void {
        forget();
        play();
      }
      const ask = (): Scene =>
        question(
          host,
          t`Give this round up?`,
          '',
          { label: t`Keep playing`, choose: resume },
          { label: t`Start again`, choose: restart },
        );
      return { label: t`New round`, choose: () => host.show(ask()) };
    },
  };
}
