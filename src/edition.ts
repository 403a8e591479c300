/** The languages that the whole firmware can be built in. */
export type Edition = 'en' | 'de' | 'fr' | 'es' | 'it' | 'pt' | 'sv';

/**
 * The build writes the edition's code wherever this is used, so `EDITION === 'en' ? … : …` leaves only one branch in the
 * firmware. Code that runs on a computer always sees English.
 */
export const EDITION = 'en' as Edition;

/** What the edition's fonts have at `SPARE_CODES`, in that order. The build writes this one out too. */
export const EDITION_CHARACTERS: string = '';

/** The sources and licences of the edition's words. The build reads it from flash, so its file must have a t`…` too. */
export const EDITION_NOTICE: string = '';
