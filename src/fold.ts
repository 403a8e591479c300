/** The small letters from U+00E0 to U+00FF without their accents. */
const PLAIN = 'aaaaaa?ceeeeiiiidnooooo?ouuuuy?y';
const LIGATURES: Record<number, string> = { 223: 'ss', 230: 'ae', 339: 'oe' };
/** A letter and a combining mark, as their codes written one after the other, and the one letter that they make. */
const COMPOSED: Record<number, number> = { 97776: 228, 97778: 229, 110771: 241, 111776: 246, 117776: 252 };

/**
 * Typed text in small letters, with ligatures spelt out and accents dropped, except from the letters in `kept`, such as
 * German's. Whatever is no letter stays as it is. The board has no `normalize`.
 */
export function foldLetters(text: string, kept = ''): string {
  const small = text.toLowerCase();
  let folded = '';
  for (let at = 0; at < small.length; at++) {
    const next = small[at + 1];
    if (small[at] < '~' && !(next > '~')) {
      folded += small[at];
      continue;
    }
    const own = small.charCodeAt(at);
    const code = COMPOSED[own * 1000 + small.charCodeAt(at + 1)] || own;
    const letter = String.fromCharCode(code);
    if (code < 0x300 || code > 0x36f)
      folded += kept.indexOf(letter) < 0 ? LIGATURES[code] || PLAIN[code - 0xe0] || letter : letter;
  }
  return folded;
}

/** A text for the runtime's own font, which has only ASCII. This runs on a computer. */
export const unaccented = (text: string): string =>
  text
    .replace(/[ßæœ]/g, (ligature) => LIGATURES[ligature.charCodeAt(0)])
    .normalize('NFKD')
    .replace(/[^\n -~]/g, '');
