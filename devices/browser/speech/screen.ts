// Makes sense of the texts on the glass by the firmware's habits of colour, not by any screen's layout.
import { Sign } from '../../../src/draw/characters.ts';
import { Colour } from '../../../src/draw/colours.ts';
import type { Phrase } from '../../virtual/phrases.ts';

export interface ScreenText {
  /** All but the labels of the buttons and the menu's pointer. */
  phrases: Phrase[];
  /** What the cursor is on. A menu's item may have a value beside it. */
  chosen: Phrase[];
  /** The mark of each button, and then what it does. */
  labels: Phrase[][];
}

/** A label's lines are no further than this from its badge. */
const LABEL_REACH = 45;
/** A letter's tile may have the labels' colour, but is narrower. */
const NARROWEST_LABEL = 36;

export const isLoneLetter = ({ text }: Phrase): boolean => /^\p{L}$/u.test(text);

/** Whether `colour` comes before the black between things. */
const reaches = (side: number[], colour: number): boolean =>
  side.find((other) => other === colour || other === Colour.Black) === colour;

const isBadge = ({ text, ground, sides }: Phrase): boolean =>
  text.length === 1 && ground === Colour.Honey && sides.some((side) => reaches(side, Colour.Bar));

const isOnWhite = ({ ink, ground, sides }: Phrase): boolean =>
  ground === Colour.White || (ink === Colour.Black && sides.every((side) => reaches(side.slice(1), Colour.White)));

function labelsAmong(all: Phrase[]): Phrase[][] {
  const phrases = all.filter(({ sending }) => sending.right - sending.left >= NARROWEST_LABEL);
  const labels = phrases.filter(isBadge).map((badge) => [badge]);
  for (const phrase of phrases) {
    if (phrase.ground !== Colour.Bar) continue;
    const distance = ([badge]: Phrase[]): number => Math.abs(badge.middle - phrase.middle);
    const holds = ([{ sending, middle }]: Phrase[]): boolean =>
      sending.left <= phrase.sending.left && sending.right >= phrase.sending.right && middle < phrase.middle + 5;
    const [nearest] = labels.filter(holds).sort((one, other) => distance(one) - distance(other));
    if (nearest && distance(nearest) < LABEL_REACH) nearest.push(phrase);
  }
  return labels;
}

export function interpret(all: Phrase[]): ScreenText {
  const labels = labelsAmong(all);
  const rest = all.filter((phrase) => !labels.flat().includes(phrase));
  // Labels beside the page have lines of their own, which must not part the page's.
  const lines = [...new Set(rest.map(({ line }) => line))];
  const page = rest.map((phrase) => ({ ...phrase, line: lines.indexOf(phrase.line) }));
  const pointer = page.find(({ text, line }, at) => text === Sign.Right && page[at + 1]?.line === line);
  const phrases = page.filter((phrase) => phrase !== pointer);
  const highlighted = [phrases.filter(isOnWhite), phrases.filter(({ ground }) => ground === Colour.Honey)].find(
    ({ length }) => length === 1,
  );
  const chosen = pointer ? phrases.filter(({ line }) => line === pointer.line) : (highlighted ?? []);
  return { phrases, chosen, labels };
}
