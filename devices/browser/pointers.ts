import type { KeyName } from '../virtual/wiring.ts';
import { byId, focusGame } from './dom.ts';
import { keyFor } from './key-map.ts';
import { attempt, dismissNotice } from './notices.ts';
import type { Session } from './session.ts';

/** The share of the joystick's width, from its middle, in which it leans nowhere. */
const CENTRE = 1 / 6;
/** A thumb that lands on the middle may be about to slide. Only after this long is it pushing in. */
const PUSH_AFTER_MS = 300;

interface Contact {
  move?(event: PointerEvent): void;
  /** `lifted` is false when the browser took the pointer away. */
  end?(lifted: boolean): void;
}

/** Lets the mouse and any number of fingers work the drawn handheld. */
export function connectPointers(session: Session): void {
  /** Follows each pointer that goes down on `element`, wherever it moves, until it ends. */
  function follow(element: HTMLElement, begin: (holder: string, event: PointerEvent) => Contact): void {
    const contacts = new Map<number, Contact>();
    element.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      // A finger leaves the focus alone, which a screen reader's place would follow.
      if (event.pointerType === 'mouse') focusGame();
      dismissNotice();
      element.setPointerCapture(event.pointerId);
      contacts.set(event.pointerId, begin(`pointer ${event.pointerId}`, event));
    });
    element.addEventListener('pointermove', (event) => contacts.get(event.pointerId)?.move?.(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      element.addEventListener(type, ({ pointerId }) => {
        contacts.get(pointerId)?.end?.(type === 'pointerup');
        contacts.delete(pointerId);
        session.release(`pointer ${pointerId}`);
      });
    }
    element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  for (const button of document.querySelectorAll<HTMLElement>('[data-button]')) {
    follow(button, (holder) => {
      session.press(holder, button.dataset.button as KeyName);
      return {};
    });
  }

  // A screen reader or a switch clicks with no pointer.
  for (const key of document.querySelectorAll<HTMLElement>('[data-button], [data-stick]')) {
    key.addEventListener('click', ({ detail }) => {
      const name = (key.dataset.button as KeyName) ?? keyFor(key.dataset.stick as KeyName, session.handheld);
      if (detail || !name) return;
      session.press('click', name);
      session.release('click');
    });
  }

  byId('screen').addEventListener('click', () => {
    focusGame();
    attempt(() => session.wake());
  });

  const joystick = byId('joystick');
  follow(joystick, (holder, first) => {
    let hasLeaned = false;
    const hold = (role?: KeyName): void => {
      const key = role && keyFor(role, session.handheld);
      if (key) session.press(holder, key);
      else session.release(holder);
    };
    const push = (): unknown => hasLeaned || hold('press');
    const timer = setTimeout(push, PUSH_AFTER_MS);
    const move = (event: PointerEvent): void => {
      const direction = leanOf(joystick, event);
      hasLeaned ||= !!direction;
      if (hasLeaned) hold(direction);
    };
    move(first);
    return {
      move,
      end(lifted: boolean): void {
        clearTimeout(timer);
        if (lifted) push();
      },
    };
  });
}

function leanOf(joystick: HTMLElement, { clientX, clientY }: PointerEvent): KeyName | undefined {
  const { left, top, width, height } = joystick.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
  if (Math.max(Math.abs(x), Math.abs(y)) < CENTRE) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
