import { blanked } from '../../../src/meanings/clue.ts';
import { stemsOf } from '../../../src/meanings/endings.ts';
import { clausesOf, LONGEST } from './shorten.ts';
import { PARTS, type PartOfSpeech, readIrregulars, readSenses, type Sense, Topic } from './wordnet.ts';

export interface Choice {
  headword: string;
  part: string;
  text: string;
}

const OFFENSIVE_LABELS = ['obscenity', 'ethnic_slur', 'disparagement'];
const OFFENSIVE =
  /\b(?:obscene|vulgar|offensive|derogatory|disparaging|pejorative) (?:\w+ )?(?:terms?|words?|names?|slang)|\(offensive|ethnic slur|slang (?:terms? )?for|street names?|retarded|negro|subnormal/i;
/** Shown only for a word that has no other sense. */
const INDELICATE =
  /sexual|\bsex\b|genital|penis|vagin|testic|copulat|intercourse|prostitut|erotic|masturbat|orgasm|semen\b|fec[ea]|faec|excrement|defecat|urinat|\banus\b|buttocks|breasts|promiscu|homosex|\bwhore|\brape/i;

const PARTS_OF_ENDING: [RegExp, PartOfSpeech[]][] = [
  [/s$/, ['noun', 'verb']],
  [/(?:ed|ing)$/, ['verb']],
  [/(?:er|est)$/, ['adj']],
];

/** A word on its own is read as a noun sooner than in a sentence. */
const NOUN_WEIGHT = 1.5;
/** So few uses are chance. */
const FEW_USES = 6;

const PART_NAMES = { noun: 'noun', verb: 'verb', adj: 'adjective', adv: 'adverb' };

const senses = readSenses();
const irregulars = readIrregulars();

const usesOf = (list: Sense[]): number => list.reduce((sum, { uses }) => sum + uses, 0);

/** The first clause that says more than the word itself does. */
function textOf({ lemma, gloss }: Sense): string | undefined {
  const clauses = clausesOf(gloss).filter((clause) => clause.length <= LONGEST && !/[^ -?A-Za-z]/.test(clause));
  const [first] = clauses;
  if (!first) return undefined;
  const isCircular = (text: string): boolean => text.length < 32 && blanked(lemma, { headword: lemma, text }) !== text;
  const second = clauses[1] ?? '';
  const needsMore = (isCircular(first) && !isCircular(second)) || !first.includes(' ');
  return needsMore && second && second.length < 40 && !/^(?:often|usually|used|especially)/.test(second)
    ? `${first}, ${second}`
    : first;
}

/** The tiger before the fierce person, the otter before its fur, the peach before its tree, anything before baseball. */
function isSecondary({ topic, gloss, uses }: Sense, all: Sense[]): boolean {
  const has = (wanted: Topic, text = /./): boolean =>
    all.some((sense) => sense.topic === wanted && sense.prominence >= 1.5 && text.test(sense.gloss));
  if (/baseball|^the quantity (?:a |that can be held|contained)|^\((?:American )?football\)/.test(gloss)) return true;
  if (uses >= FEW_USES) return false;
  if (/^(?:the )?(?:\w+ ){0,3}(?:fur|flesh|wood|pelt) of/.test(gloss)) return true;
  if (topic === Topic.Plant) return has(Topic.Food, /fruit|nut\b|berry|berries/);
  return (
    topic === Topic.Person &&
    has(Topic.Animal) &&
    !all.some((sense) => sense.topic === topic && /\bwho\b/.test(sense.gloss) && sense.prominence >= 2)
  );
}

/** The senses fit to show, best first: the commonest part of speech, and its commonest sense. */
function ranked(all: Sense[]): Sense[] {
  const isOnlyAName = all.every(({ isName }) => isName);
  const fit = all.filter(
    (sense) =>
      (isOnlyAName || !sense.isName || sense.uses > 0) &&
      !sense.labels.some((label) => OFFENSIVE_LABELS.includes(label)) &&
      !OFFENSIVE.test(sense.gloss) &&
      textOf(sense),
  );
  const weight = (part: PartOfSpeech): number => {
    const ofPart = fit.filter((sense) => sense.part === part && !sense.isName);
    return (part === 'noun' ? NOUN_WEIGHT : 1) * (usesOf(ofPart) + 0.5 + ofPart.length / 10) * Math.sign(ofPart.length);
  };
  const penalty = (sense: Sense): number =>
    4 * Number(sense.isName) + 2 * Number(INDELICATE.test(textOf(sense) as string)) + Number(isSecondary(sense, fit));
  const standing = ({ prominence, number }: Sense): number => prominence - Math.log2(number) * 0.8;
  return fit.sort(
    (one, other) =>
      penalty(one) - penalty(other) ||
      weight(other.part) - weight(one.part) ||
      PARTS.indexOf(one.part) - PARTS.indexOf(other.part) ||
      other.uses - one.uses ||
      (one.uses ? 0 : standing(other) - standing(one)) ||
      one.number - other.number,
  );
}

/** The senses of each lemma that `word` could be a form of. */
function readings(word: string): Sense[][] {
  const parts = new Map<string, PartOfSpeech[]>();
  const add = (lemma: string, part: PartOfSpeech): void => {
    if (lemma !== word) parts.set(lemma, [...(parts.get(lemma) ?? []), part]);
  };
  const regular = PARTS_OF_ENDING.find(([ending]) => ending.test(word))?.[1] ?? [];
  for (const part of PARTS) {
    const listed = irregulars.get(`${part} ${word}`);
    for (const lemma of listed ?? []) add(lemma, part);
    if (listed || !regular.includes(part)) continue;
    for (const [stem] of stemsOf(word)) if (isSpeltFrom(word, stem)) add(stem, part);
  }
  if (word.endsWith('men')) add(`${word.slice(0, -2)}an`, 'noun');
  return [...parts]
    .map(([lemma, allowed]) =>
      (senses.get(lemma) ?? []).filter(({ part, isName }) => allowed.includes(part) && !isName),
    )
    .filter((list) => ranked(list).length)
    .sort((one, other) => usesOf(other) - usesOf(one) || other[0].lemma.length - one[0].lemma.length);
}

/** "Hoped" is not from hop, "hates" not from hat, and "buss" not from bus. */
function isSpeltFrom(word: string, stem: string): boolean {
  const ending = word.startsWith(stem) ? word.slice(stem.length) : '';
  if (stem.length < 2) return false;
  if (ending === 's') return !stem.endsWith('s');
  if (ending === 'es') return /(?:[sxzo]|[cs]h)$/.test(stem);
  return !(/^(?:ed|ing|er|est)$/.test(ending) && /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem));
}

/** Whether a word that looks inflected, as "evening" does, is better known in its own right. */
function standsAlone(word: string, own: Sense[], base: Sense[]): boolean {
  const [best] = own;
  if (best.isName) return false;
  const { lemma } = base[0];
  const uses = usesOf(own);
  if (word.endsWith('ss') || !stemsOf(word).some(([stem]) => stem === lemma)) {
    // An irregular form is a word of its own if it is used as one (rose), but not if only listed as one (men).
    return (
      word.endsWith('ss') ||
      (best.part === 'noun' && base[0].part === 'verb' && uses > 2) ||
      (uses + 1) * 4 > usesOf(base)
    );
  }
  if (word.endsWith('s')) return uses > usesOf(base);
  const text = textOf(best) as string;
  const restates = best.topic === Topic.Act || blanked(lemma, { headword: lemma, text }) !== text;
  if (word.endsWith('er')) return best.part === 'noun' || uses > usesOf(base);
  return uses > usesOf(base) / 2 + 1 || (best.part === 'noun' && !restates && uses >= usesOf(base) / 8);
}

/** WordNet lacks many a verb made from a noun (bricked), and many a noun made from an adjective (visuals). */
function looseSense(word: string, preferred: Map<string, string[]>): Choice | undefined {
  if (senses.has(word) || /(?:er|est)$/.test(word)) return undefined;
  const [stem] =
    stemsOf(word)
      .slice(0, -1)
      .find(([stem]) => stem.length > 2 && isSpeltFrom(word, stem) && senses.has(stem)) ?? [];
  const choice = stem ? chooseSense(stem, preferred) : undefined;
  // Only an adjective makes an adverb: "barfly" is not from barf.
  const fits = !word.endsWith('ly') || choice?.part === 'adjective';
  return fits && choice?.headword === stem ? choice : undefined;
}

export const hasSense = (lemma: string, text: string): boolean =>
  ranked(senses.get(lemma) ?? []).some(({ gloss }) => gloss.includes(text));

/** The commonest sense of a word that is not crude. `preferred` has, by lemma, text from better ones' glosses. */
export function chooseSense(word: string, preferred: Map<string, string[]>): Choice | undefined {
  const own = ranked(senses.get(word) ?? []);
  const [base] = readings(word);
  const list =
    own.length && (!base || preferred.has(word) || standsAlone(word, own, base)) ? own : base && ranked(base);
  if (!list) return looseSense(word, preferred);
  const wanted = preferred.get(list[0].lemma) ?? [];
  const sense = wanted.flatMap((text) => list.filter(({ gloss }) => gloss.includes(text)))[0] ?? list[0];
  return { headword: sense.lemma, part: PART_NAMES[sense.part], text: textOf(sense) as string };
}
