import { todaysDate } from '../../src/daily/local-date.ts';
import type { Gift } from '../../src/gift.ts';
import { isLanguage, languageName } from '../../src/languages.ts';
import { byId, create } from '../browser/dom.ts';
import { OVERFLOW_NAME } from '../flash-image/overflow.ts';
import { reasonOf } from '../installer/failure.ts';
import { gamesLackedBy } from '../installer/games.ts';
import { type Installation, install } from '../installer/install.ts';
import type { Report } from '../installer/report.ts';
import { readBoard } from '../setup/board-choice.ts';
import { type Chosen, EMPTY_FORM, type Form, fillForm, formAsFilled, readChoices } from '../setup/choices.ts';
import { loadProgram } from '../setup/downloads.ts';
import { showFirstFault } from '../setup/faults.ts';
import { kept } from '../setup/kept.ts';
import { ask, closeDialog, paragraphs, showStep } from './dialog.ts';
import { type Connected, stampOf } from './handheld.ts';

/** The choices of an update that did not finish. A half-written handheld cannot say which board or edition it is. */
export const unfinished = kept<Pick<Form, 'boardId' | 'edition' | 'languages'>>('localStorage', 'unfinished');

const GIFT_NAMES = {
  owner: 'The name',
  greeting: 'The greeting',
  words: 'The own words of the Bee',
  firstBee: 'The first Bee',
  firstSettings: 'The first settings',
};

type Field = keyof typeof GIFT_NAMES;

const STEPS: Record<string, string> = {
  program: 'Updating the handheld',
  [OVERFLOW_NAME]: 'Adding the games',
  meanings: 'Adding the meanings',
  gift: 'Finishing',
};

const PAGE_REPORT: Report = {
  note(): void {},
  async transfer(label, size, work): Promise<void> {
    const step = STEPS[label] ?? `Adding ${languageName(label.split(' ')[0])}`;
    showStep(step, 0);
    await work((bytes) => showStep(step, bytes / size));
  },
};

const textsOf = (gift: Gift): Gift => ({ ...gift, words: gift.words.replaceAll(' ', ', ') });

/** Fills the form with what the handheld has, so that whatever she leaves alone stays. */
export function fillFormFrom({ board, edition, packs, gift, program, hasMeanings }: Connected): void {
  const isMissing = program === 'missing';
  const { boardId = board?.id, edition: wanted = edition, languages = [] } = (isMissing && unfinished.get()) || {};
  if (!isMissing) unfinished.set();
  byId('card-part').hidden = program === 'foreign';
  byId('board-part').hidden = !isMissing;
  byId<HTMLFieldSetElement>('editions').disabled = program === 'foreign';
  // Taking them off would make room for nothing.
  byId<HTMLInputElement>('meanings').disabled = hasMeanings;
  fillForm({
    ...EMPTY_FORM,
    boardId,
    edition: wanted,
    languages: [wanted, ...packs, ...languages],
    texts: textsOf(gift),
    settings: JSON.parse(gift.firstSettings || '{}'),
  });
}

/** What would be gone from the handheld, and could not be had again from this page alone. */
function losses({ packs, gift }: Connected, chosen: Chosen, remove: string[], form: Form): string[] {
  const replaced = form.lists.map(({ code }) => code).filter((code) => packs.includes(code));
  return [
    ...remove.filter((code) => code !== form.edition).map((code) => `${languageName(code)} is taken off.`),
    ...replaced.map((code) => `${languageName(code)} is replaced by the list that you added.`),
    ...Object.entries(GIFT_NAMES).flatMap(([key, name]) => {
      const field = key as Field;
      return gift[field] && !chosen.gift[field] ? `${name} will be gone.` : [];
    }),
  ];
}

/** Everything is downloaded and agreed to before the handheld is touched. */
async function prepare(handheld: Connected): Promise<Installation | undefined> {
  const board = handheld.program === 'foreign' ? undefined : await readBoard();
  const [form, chosen] = [formAsFilled(), await readChoices()];
  if (!chosen) return undefined;
  const file = board && (await loadProgram(board, form.edition));
  const staying = [...form.languages, ...chosen.packs.map(({ code }) => code)];
  const remove = handheld.packs.filter((code) => !staying.includes(code));
  const dropped = file ? gamesLackedBy(file, handheld.games) : [];
  const lost = [
    ...dropped.map((id) => `The game "${id}" is taken off, as this site does not have it.`),
    ...losses(handheld, chosen, remove, form),
  ];
  const question = [
    create('ul', ...lost.map((line) => create('li', line))),
    ...paragraphs('Your saved games and scores stay on the handheld.'),
  ];
  if (lost.length && !(await ask('Make these changes?', question, 'Make them'))) return undefined;
  const [before, now] = [textsOf(handheld.gift), { ...chosen.gift, ...form.texts }];
  const fields = Object.entries(chosen.gift).filter(([field]) => now[field as Field] !== before[field as Field]);
  const gift = { ...Object.fromEntries(fields), firstDate: todaysDate() };
  return { ...chosen, gift, remove, firmware: file && { file, stamp: stampOf(file) } };
}

/** Makes the handheld as the form has it, and returns whether it went ahead. */
export async function update(handheld: Connected): Promise<boolean> {
  showStep('Getting ready');
  const installation = await prepare(handheld);
  if (!installation) {
    closeDialog();
    showFirstFault();
    return false;
  }
  showStep('Getting ready');
  const { boardId, edition, languages } = formAsFilled();
  unfinished.set({ boardId, edition, languages: languages.filter(isLanguage) });
  await install(handheld.console, installation, PAGE_REPORT).catch((error) => {
    // A refusal for lack of room comes before any change.
    if (reasonOf(error) === 'no-room') unfinished.set();
    throw error;
  });
  unfinished.set();
  return true;
}
