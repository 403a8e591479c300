export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Gives the keyboard back to the game. An unseen field holds it, as only a field gets composed letters such as ê. */
export const focusGame = (): void => byId('typing').focus({ preventScroll: true });

/** Also scrolls the handheld into view. */
export function showGame(): void {
  focusGame();
  byId('handheld').scrollIntoView({ block: 'nearest' });
}
