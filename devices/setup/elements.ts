import { byId, create } from '../browser/dom.ts';

export const input = (id: string): HTMLInputElement => byId<HTMLInputElement>(id);

export const inputsNamed = (name: string): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>(`input[name=${name}]`),
];

export const ticked = (name: string): string[] =>
  inputsNamed(name).flatMap(({ checked, value }) => (checked ? value : []));

/** A radio button or a tick box, with all that stands for it. */
export function choice(
  className: string,
  fields: { type: string; name: string; value: string; checked?: boolean },
  ...content: (Node | string)[]
): HTMLElement {
  return Object.assign(create('label', Object.assign(create('input'), fields), ...content), { className });
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(create('button', label), { type: 'button', onclick });
}

/** Keeps what was chosen, if it is still among the options. */
export function setOptions(select: HTMLSelectElement, options: [value: string, label: string][]): void {
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

export function downloadLink(name: string, content: Uint8Array | string, label = name): HTMLAnchorElement {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  return Object.assign(create('a', label), { download: name, href });
}

/** Hands over the files of each choice. The picker forgets them, so that the same one can be chosen again. */
export function onFiles(id: string, take: (files: File[]) => void): void {
  input(id).addEventListener('change', () => {
    const files = [...(input(id).files ?? [])];
    input(id).value = '';
    if (files.length) take(files);
  });
}

/** For a change that no typing or ticking made. */
export const announceEdit = (): boolean => byId('choices').dispatchEvent(new Event('input', { bubbles: true }));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
