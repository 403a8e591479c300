/** What a giver puts on a handheld. It lies apart from the program and the saves, so updates and resets keep it. */
export interface Gift {
  owner: string;
  greeting: string;
  /** Own words for the Bee, with a space between: each in small letters, or as `packWord` gives it. */
  words: string;
  /** Seven different small letters, the key letter first. */
  firstBee: string;
  /** JSON with some of the settings, which hold until the player changes them. */
  firstSettings: string;
  /** The day of the last install, such as 2027-03-14. */
  firstDate: string;
}

/** Those in Kaluma's `storage`, in the order that they lie there. */
export const GIFT_FIELDS: (keyof Gift)[] = ['owner', 'greeting', 'words', 'firstBee'];

/** Every five small letters as four characters from "!" to "`", so that 300 of the longest words fit in a sector. */
export function packWord(word: string): string {
  let packed = '';
  for (let start = 0; start < word.length; start += 5) {
    let number = 0;
    for (let at = start; at < start + 5; at++) number = number * 27 + (word.charCodeAt(at) & 31);
    for (let shift = 0; shift < 24; shift += 6) packed += String.fromCharCode(33 + ((number >> shift) & 63));
  }
  return packed;
}

/** Makes no copy of `text`, for which a fragmented heap may have no gap. */
function standsAlone(text: string, part: string): boolean {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
    if (!(text[at - 1] > ' ' || text[at + part.length] > ' ')) return true;
  }
  return false;
}

/** Whether a gift's `words` hold `word`, which is in small letters. */
export const hasOwnWord = (words: string, word: string): boolean =>
  words !== '' && (standsAlone(words, word) || standsAlone(words, packWord(word)));
