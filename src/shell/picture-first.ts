import type { Scene } from './game.ts';

/** The part of a scene that answers the player. */
export type Controls = Required<Pick<Scene, 'input' | 'tick' | 'type'>> &
  Pick<Scene, 'leave' | 'idle' | 'likelyCalls' | 'holdCalls'>;

export interface ControlledScene<Own extends Controls> extends Scene {
  controls(): Own;
  leave(): void;
}

/**
 * A scene whose picture does not wait for its controls. Put `createControls` in a lazy file: it is called just after
 * each `draw`, and its result is dropped when the scene is left, so that other screens can have its heap.
 */
export function pictureFirst<Own extends Controls>(draw: () => void, createControls: () => Own): ControlledScene<Own> {
  let loaded: Own | undefined;

  function controls(): Own {
    loaded = loaded || createControls();
    return loaded;
  }

  return {
    controls,
    enter: draw,
    input: (key, gesture) => (loaded || controls()).input(key, gesture),
    tick: () => (loaded || controls()).tick(),
    type: (character) => controls().type(character),
    idle: () => loaded && loaded.idle && loaded.idle(),
    likelyCalls: () => (loaded && loaded.likelyCalls ? loaded.likelyCalls() : []),
    holdCalls: (key) => loaded && loaded.holdCalls && loaded.holdCalls(key),
    leave(): void {
      const left = loaded;
      loaded = undefined;
      if (left && left.leave) left.leave();
    },
  };
}
