import { type Gesture, isJoystick, type Key } from './keys.ts';

/** The first repeat comes this long before the hold, so a longer hold time also suits slower fingers. */
const REPEAT_LEAD_MS = 120;
const REPEAT_MS = 140;
export const PAUSE_MS = 450;
/** Two keys that overlap for less than this were tapped in turn. */
const CHORD_MS = 170;

/** @internal */
interface KeyState {
  key: Key;
  bit: number;
  pressedAt: number;
  repeatAt: number;
  hasHeld: boolean;
}

export interface Gestures {
  /** The keys down, a bit each. */
  down: number;
  /** When the last press becomes a hold, or 0. A `tick` right then makes holds as prompt as taps. */
  holdAt: number;
  /** Y and B are both down: play waits to see whether a pause follows. */
  pausing: boolean;
  /**
   * Without holds, whether a button waits for its release before it does anything. Then any two that overlap are the
   * pause, and nothing else. Action games cannot wait, and there only Y with B is.
   */
  waitsForRelease: boolean;
  /** Names the key of each bit. Without `holds`, a long press is one tap, and the pause comes at once. */
  configure(keys: Key[], holdMs: number, holds: boolean): void;
  /** Takes the debounced keys that are down now, a bit each. */
  change(down: number, now: number): void;
  tick(now: number): void;
  /** Silences the keys that are down until they are let go, so that they do nothing in the next scene. */
  silence(): void;
  /** Takes the keys that are down now, and lets them do nothing. */
  ignore(down: number): void;
}

export function createGestures(
  emit: (key: Key, gesture: Gesture) => void,
  pause: () => void,
  /** Kept up to date with the keys that are down, for games that move while one is. */
  held: Partial<Record<Key, boolean>>,
): Gestures {
  let states: KeyState[] = [];
  let stateOfBit: Record<number, KeyState> = {};
  let directions = 0;
  let buttons = 0;
  let chord = 0;
  let chordAt = 0;
  let silenced = 0;
  let holdAfter = 0;
  let hasHolds = true;
  /** Buttons have overlapped without holds, and one of them is still down. */
  let isFumble = false;

  const gestures: Gestures = {
    down: 0,
    holdAt: 0,
    pausing: false,
    waitsForRelease: false,
    configure(keys: Key[], holdMs: number, holds: boolean): void {
      holdAfter = holdMs;
      hasHolds = holds;
      directions = buttons = chord = 0;
      stateOfBit = {};
      states = keys.map((key, index) => {
        const bit = 1 << index;
        if (key === 'y' || key === 'b') chord |= bit;
        if (!isJoystick(key)) buttons |= bit;
        else if (key !== 'press') directions |= bit;
        held[key] = false;
        stateOfBit[bit] = { key, bit, pressedAt: 0, repeatAt: 0, hasHeld: false };
        return stateOfBit[bit];
      });
      gestures.silence();
    },
    silence(): void {
      // Also the keys that have just come up; the next change keeps only those still down.
      silenced = -1;
      gestures.pausing = false;
    },
    ignore(down: number): void {
      gestures.down = down;
      gestures.silence();
      for (const state of states) held[state.key] = false;
    },
    tick(now: number): void {
      if (now >= gestures.holdAt) gestures.holdAt = 0;
      if (!hasHolds) return;
      if (gestures.pausing) {
        if (now - chordAt < PAUSE_MS) return;
        gestures.silence();
        pause();
      }
      for (let index = 0, live = gestures.down & ~silenced; live >> index; index++) {
        if (!((live >> index) & 1)) continue;
        const state = states[index];
        if (!state.hasHeld && now - state.pressedAt >= holdAfter) {
          state.hasHeld = true;
          emit(state.key, 'hold');
        } else if (now >= state.repeatAt) {
          state.repeatAt = now + REPEAT_MS;
          emit(state.key, 'repeat');
        }
        live &= ~silenced;
      }
    },
    change(down: number, now: number): void {
      const before = gestures.down;
      // A joystick keeps its direction until it leaves it, however it leans.
      const leaning = down & directions;
      if (leaning) down ^= leaning ^ (leaning & before || leaning & -leaning);
      gestures.down = down;
      silenced &= before;
      const pausing = (down & ~silenced & chord) === chord;
      const waiting = hasHolds || !gestures.waitsForRelease ? 0 : buttons;
      if (!hasHolds) {
        const live = down & ~silenced & waiting;
        const wasFumble = isFumble;
        isFumble = wasFumble ? !!(down & buttons) : pausing || !!(live & (live - 1));
        if (wasFumble || isFumble) {
          gestures.ignore(down);
          if (!wasFumble) pause();
          return;
        }
      }
      if (pausing && !gestures.pausing) chordAt = now;
      // A pause that was let go too soon is neither two taps nor the start of a hold.
      if (gestures.pausing && !pausing && now - chordAt >= CHORD_MS)
        for (const state of states) if (state.bit & chord) state.hasHeld = true;
      gestures.pausing = pausing;
      for (let released = before & ~down; released; released &= released - 1) {
        const state = stateOfBit[released & -released];
        held[state.key] = false;
        if (waiting & state.bit & ~silenced) emit(state.key, 'press');
        if (!(silenced & state.bit || state.hasHeld)) emit(state.key, 'tap');
        if (!(silenced & state.bit)) emit(state.key, 'release');
      }
      for (let pressed = down & ~before; pressed; pressed &= pressed - 1) {
        const state = stateOfBit[pressed & -pressed];
        state.pressedAt = now;
        gestures.holdAt = now + (pausing ? PAUSE_MS : holdAfter);
        state.repeatAt = now + holdAfter - REPEAT_LEAD_MS;
        state.hasHeld = false;
        held[state.key] = true;
        if (!((silenced | waiting) & state.bit)) emit(state.key, 'press');
      }
    },
  };
  return gestures;
}
