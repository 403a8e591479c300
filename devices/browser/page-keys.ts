import { byId, focusGame } from './dom.ts';

const OPENS_PICKER = /^(ArrowUp|ArrowDown|Enter| )$/;

/** Returns the test for shortcuts, and for keys that are meant for one of the page's own controls. */
export function watchFocus(): (event: KeyboardEvent) => boolean {
  /** A control that was clicked, rather than reached by Tab, leaves the keys to the game. */
  let clicked = false;
  addEventListener('pointerdown', () => {
    clicked = true;
  });
  addEventListener('click', ({ target, detail }) => {
    if (detail && target instanceof HTMLButtonElement) focusGame();
  });
  return (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (key === 'Tab') clicked = false;
    // AltGr, and Option on a Mac, give letters such as ß and œ.
    const isShortcut =
      metaKey || (ctrlKey ? !event.getModifierState('AltGraph') : altKey && /^(?!Dead)[ -~]+$/.test(key));
    if (isShortcut || target === byId('console-input')) return true;
    if (target instanceof HTMLSelectElement) return isForPicker(target, event, clicked);
    if (clicked || key === 'Escape') return false;
    if (target instanceof HTMLPreElement) return key.startsWith('Arrow');
    return target instanceof Element && target.matches('button, a, summary') && /^(Enter| )$/.test(key);
  };
}

/** A closed picker would change its choice at an arrow or a letter, so a key either opens it or goes to the game. */
function isForPicker(picker: HTMLSelectElement, event: KeyboardEvent, clicked: boolean): boolean {
  // Safari has no showPicker, and opens a picker at these keys by itself.
  if (!clicked && OPENS_PICKER.test(event.key)) {
    if (event.key.startsWith('Arrow') && picker.showPicker) {
      event.preventDefault();
      picker.showPicker();
    }
    return true;
  }
  if (/^(Home|End|Page.+)$/.test(event.key)) event.preventDefault();
  return false;
}
