// One dialog asks, shows progress and tells the outcome, so that nothing else can be started meanwhile.
import { byId, create } from '../browser/dom.ts';
import { button } from '../setup/elements.ts';
import type { Message } from './wording.ts';

const dialog = byId<HTMLDialogElement>('dialog');
const bar = byId<HTMLProgressElement>('progress');

function show(title: string, content: Node[], buttons: HTMLElement[]): void {
  byId('dialog-title').textContent = title;
  byId('dialog-text').replaceChildren(...content);
  byId('dialog-buttons').replaceChildren(...buttons);
  bar.hidden = buttons.length > 0;
  if (!dialog.open) dialog.showModal();
  (buttons[0] ?? dialog).focus();
}

export const paragraphs = (...lines: string[]): Node[] => lines.map((line) => create('p', line));

export const isWorking = (): boolean => dialog.open && !bar.hidden;

export function closeDialog(): void {
  bar.hidden = true;
  dialog.close();
}

/** Without a `share` from 0 to 1, the bar only shows that something is going on. */
export function showStep(step: string, share?: number): void {
  if (!isWorking() || byId('dialog-title').textContent !== step)
    show(step, paragraphs('Leave the cable in and this page open.'), []);
  if (share === undefined) bar.removeAttribute('value');
  else bar.value = share;
}

/** The safe answer has the focus, and is also what Escape gives. */
export function ask(title: string, content: Node[], agree: string): Promise<boolean> {
  return new Promise((answer) => {
    const yes = button(agree, () => answer(true));
    yes.className = 'main';
    dialog.addEventListener('cancel', () => answer(false), { once: true });
    show(title, content, [button('Cancel', () => answer(false)), yes]);
  });
}

export function tell({ title, lines, offersSetUp }: Message, ...more: Node[]): void {
  const setUp = Object.assign(create('a', 'Set it up by copying a file'), { href: '../setup/' });
  const content = [...paragraphs(...lines), ...(offersSetUp ? [create('p', setUp)] : []), ...more];
  show(title, content, [button('OK', closeDialog)]);
}

// Escape must not uncover the page while work goes on.
dialog.addEventListener('close', () => bar.hidden || dialog.open || dialog.showModal());
