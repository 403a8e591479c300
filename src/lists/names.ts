import { clip } from './entries.ts';

// What people call the parts of their lists, mostly in English and in Wordle's other languages.

const anyOf = (names: string): string => `(?:${names.trim().split(/\s+/).join('|')})`;

const WORDS = anyOf('words? headwords? mots? wort wörter palabras? palavras? ord parol[ae]');
const TERMS = anyOf(`answers? solutions? terms? vocab vocabulary vokabeln? vocabulaire vocabulario spellings? lemmas?
  entry entries front`);
const EXPLANATIONS =
  anyOf(`definitions? defs? meanings? translations? synonyms? antonyms? opposites? examples? sentences?
  descriptions? notes? comments? hints? clues? usage rhymes? related distractors? misspellings? options choices mnemonics?
  pronunciations? phonetics? ipa syllables? origin etymology back plural bedeutung übersetzung traduction définition
  definición traducción significado`);
const GROUPS =
  anyOf(`weeks? wk days? lists? units? lessons? levels? grades? years? sets? groups? stages? phases? chapters?
  parts? sections? terms? class sort pages? woche lektion semaine liste semana lista vecka settimana`);
const DETAILS =
  anyOf(`id no nr number index rank count frequency length letters score points pos speech types? kind gender
  article category categories topics? themes? tags? patterns? rule difficulty labels? title date month teacher student
  pupil author source language version status audio image url`);
const LANGUAGES =
  anyOf(`english french german spanish italian portuguese swedish dutch deutsch englisch français anglais
  español inglés italiano português svenska engelska en fr de es`);
const GRADES = anyOf(`easy medium hard beginner intermediate advanced basic challenge bonus review common primer pre
  kindergarten first second third fourth fifth sixth autumn spring summer fall winter (?:mon|tues|wednes|thurs|fri)day`);

/** In small letters with spaces between the words, however it was written: "wordList_2" gives "word list 2". */
export const plainName = (name: string): string =>
  clip(name)
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

function matching(source: string): (name: string) => boolean {
  const pattern = new RegExp(source, 'u');
  return (name) => pattern.test(plainName(name));
}

/** "Word", "Spelling words" or "Word 2", but not "Word type" or "Related words". */
export const namesWords = matching(
  `^(?!${EXPLANATIONS} |(?:number|no|root|base|total|of) )(?:\\S+ ){0,2}${WORDS}(?: ?lists?| bank| \\d+)?$`,
);

/** Might head the words, but is an everyday word too. */
export const namesTerms = matching(`^(?:\\S+ )?${TERMS}(?: lists?| \\d+)?$`);

export const namesExplanation = matching(`(?:^| )${EXPLANATIONS}(?: |$)`);

/** Heads something about a word or a list, such as its level or its teacher. */
export const namesDetail = matching(`(?:^| )(?:${DETAILS}|${GROUPS})$`);

export const namesLanguage = matching(`^${LANGUAGES}$`);

const hasNumber = matching(
  `^(?:\\p{L}+ )?${GROUPS} (?:\\d+|one|two|three|four|five|six)(?: |$)|^\\d+ (?:st|nd|rd|th) `,
);
const hasLetter = matching(`^${GROUPS} [a-h](?: |$)`);

/** Starts like "Week 3" or "List B", but not like "list: a series". */
export const namesNumberedGroup = (name: string): boolean =>
  !/^\p{L}+ ?[-–:=(] ?\D/u.test(name) && (hasNumber(name) || (/^\p{L}+ [A-H]\b/u.test(name) && hasLetter(name)));

const namesGrade = matching(`^${GRADES}(?: |$)`);

/** One of a series, such as "Week 3", "Monday" or "Hard". */
export const namesStep = (name: string): boolean => namesNumberedGroup(name) || namesGrade(name);

/** Reads like the name of a group of words: one of a series, or a plural. */
export const namesGroup = (name: string): boolean => namesStep(name) || /\d|[^isu]s$/i.test(name);

/** What lists are most often called. */
export const namesList = matching(
  `^${anyOf('vocab vocabulary vokabeln vocabulaire vocabulario spellings? answers solutions glossary family animals colou?rs')}$`,
);

export const isKnownHeading = (name: string): boolean =>
  [namesWords, namesTerms, namesExplanation, namesDetail, namesLanguage].some((names) => names(name));

/** Starts a line at the top of a worksheet, as in "Teacher: Ms Lee". */
export const namesFormField = matching(
  `^${anyOf('name class date month teacher school title topic theme subject author source notes? tips? test due year term')}$`,
);
