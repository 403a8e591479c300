import { byId, focusGame, showGame } from './dom.ts';
import { keyForCode, markedKey } from './key-map.ts';
import { attempt, dismissNotice } from './notices.ts';
import { watchFocus } from './page-keys.ts';
import { pauseOrGoBack } from './pausing.ts';
import type { Session } from './session.ts';
import { repeatScreen } from './speech/announcer.ts';
import { isArcadeRound, isWordleOver } from './status.ts';

/** Four buttons have no up and down, but every screen understands them. */
const VERTICAL: Record<string, string> = { ArrowUp: 'up', ArrowDown: 'down' };
/** A letter this soon after another is part of a word, even if the screen has changed under it. */
const WORD_GAP_MS = 1000;

/** Lets the computer's keyboard play, and type in the word games. */
export function connectKeyboard(session: Session): void {
  /** What each key that is down does as it repeats. No other repeat may reach the screen that follows. */
  const repeats = new Map<string, () => void>();
  let wordEndsAt = 0;

  /** What the screen takes from the keyboard. Every other key is free to press a button. */
  function takes(): 'letters' | 'digits' | undefined {
    const { status } = session;
    if (status.typing) return status.typing;
    return !isWordleOver(status) && session.call('type', '') ? 'letters' : undefined;
  }

  const type = (text: string): void => session.type(text.normalize('NFC').toLowerCase());

  function startRepeating(code: string, action: () => void): void {
    repeats.set(code, action);
    action();
  }

  function letterDown(letter: string, code: string): void {
    const button = markedKey(letter.toLowerCase(), session.handheld);
    const isSpelling = takes() === 'letters';
    // A button's own letter never prolongs a word that nothing takes, or pressing it again would keep it dead.
    if (isSpelling || !button) wordEndsAt = performance.now() + WORD_GAP_MS;
    if (isSpelling) startRepeating(code, () => type(letter));
    else if (button && (performance.now() >= wordEndsAt || session.status.stage === 'play'))
      session.press(code, button);
  }

  function keyDown(key: string, code: string): void {
    dismissNotice();
    if (session.wake()) return;
    if (key === '?') repeatScreen();
    else if (/^\p{L}$/u.test(key)) letterDown(key, code);
    else otherKeyDown(key, code);
  }

  function otherKeyDown(key: string, code: string): void {
    wordEndsAt = 0;
    const handheldKey = keyForCode(code, session.handheld);
    const typing = takes();
    if (key === 'Escape') pauseOrGoBack(session);
    else if (key === 'Enter' && typing) type('\n');
    else if (key === 'Backspace' && typing) startRepeating(code, () => type('\b'));
    else if (/^\d$/.test(key) && typing === 'digits') type(key);
    else if (handheldKey) session.press(code, handheldKey);
    else if (!VERTICAL[code]) typeText(key);
    else if (isArcadeRound(session.status)) session.call('press', VERTICAL[code]);
    else startRepeating(code, () => session.call('press', VERTICAL[code]));
  }

  function typeText(text: string): void {
    const typing = takes();
    if (typing) type(typing === 'digits' ? text.replace(/\D/g, '') : text);
  }

  function releaseAll(): void {
    repeats.clear();
    session.releaseAll();
  }

  const belongsToPage = watchFocus();
  addEventListener('keydown', (event) => {
    const { key, repeat } = event;
    // macOS sends no key-up for a key that is let go while Cmd is down.
    if (key === 'Meta') releaseAll();
    if (belongsToPage(event)) return;
    if (key === 'Dead') focusGame();
    if (event.isComposing || !/^(.|Arrow.+|Enter|Backspace|Escape)$/u.test(key)) return;
    event.preventDefault();
    showGame();
    attempt(() => (repeat ? repeats.get(codeOf(event))?.() : keyDown(key, codeOf(event))));
  });
  addEventListener('keyup', (event) => {
    repeats.delete(codeOf(event));
    session.release(codeOf(event));
  });
  // Nor does any system, for one that is let go over a context menu.
  addEventListener('contextmenu', ({ defaultPrevented }) => defaultPrevented || releaseAll());
  onComposedText((text) => attempt(() => session.wake() || typeText(text)));
}

/** The number pad's keys are the same as their twins. */
function codeOf({ code, key }: KeyboardEvent): string {
  if (!code.startsWith('Numpad')) return code;
  return /^\d$/.test(key) ? `Digit${key}` : key;
}

/** Text that no single key gives: from a dead key, an input method or the clipboard. */
function onComposedText(listener: (text: string) => void): void {
  const field = byId<HTMLInputElement>('typing');
  const take = (): void => {
    const text = field.value.trim();
    field.value = '';
    if (text) listener(text);
  };
  field.addEventListener('input', (event) => (event as InputEvent).isComposing || take());
  field.addEventListener('compositionend', take);
}
