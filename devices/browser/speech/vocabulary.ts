import type { Edition } from '../../../src/edition.ts';
import translations from './vocabulary.json' with { type: 'json' };

/** What speech adds to the firmware's own texts. */
export type Vocabulary = (typeof translations)['en'];

export const VOCABULARIES: Record<Edition, Vocabulary> = translations;
