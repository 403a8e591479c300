import { type Asset, readBytes, readText } from '../asset.ts';
import { stemsOf } from './endings.ts';
import { Bits, Escape, Field, joinTokens, Kind, Layout, NEAR_MIDDLE, Phrase, partsOfSpeech } from './format.ts';

export interface Meaning {
  /** The word itself, or what it is a form of: "mouse" for "mice". */
  headword: string;
  /** Such as "noun". */
  part: string;
  /** ASCII, at most 110 characters. */
  text: string;
}

/** Takes a word of two or more small letters. */
export type LookUp = (word: string) => Meaning | undefined;

export interface Meanings extends LookUp {
  /** Quicker than a look-up, as it reads no text. */
  has(word: string): boolean;
}

/** Reads the pack that `format.ts` describes, a block at a time. */
export function openMeanings(pack: Asset): Meanings {
  const numbersTo = (end: number): Int32Array => new Int32Array(readBytes(pack, 0, end).buffer);
  const numbers = numbersTo(numbersTo(8)[Field.PiecesAt]);
  const pieces = readText(pack, numbers.byteLength, Layout.PiecesBytes);
  const entry = new Uint8Array(4);
  const pair = new Uint16Array(entry.buffer);
  const spellings = new Uint8Array(Layout.SpellingBytes);
  const senses = new Uint8Array(Layout.BlockBytes);
  const phrase = new Uint8Array(Phrase.Longest);
  const decoder = new TextDecoder();
  let bitAt = 0;

  function readBlock(word: number, into: Uint8Array): Uint8Array {
    pack.read(numbers[Field.BlocksAt] + 3 * (word >> 4), entry);
    pack.read(pair[0] | (entry[2] << 16), into);
    return into;
  }

  /** The letters of the pieces that end before `at`. */
  function restAt(bytes: Uint8Array, at: number): string {
    let rest = '';
    while (--at && bytes[at] >= Layout.KeepCodes) {
      rest = pieces.substr((bytes[at] - Layout.KeepCodes) * Layout.PieceLetters, Layout.PieceLetters).trim() + rest;
    }
    return rest;
  }

  function spell(word: number): string {
    const bytes = readBlock(word, spellings);
    let at = 0;
    for (let left = word & 15; left >= 0; left--) while (bytes[++at] >= Layout.KeepCodes);
    // Backwards, through only the words that lend this one letters.
    let text = restAt(bytes, at);
    for (let needed = bytes[at]; needed && --at; ) {
      if (bytes[at] >= needed) continue;
      text = restAt(bytes, at).substr(0, needed - bytes[at]) + text;
      needed = bytes[at];
    }
    return text;
  }

  /** A word's place in the lexicon, or 0. */
  function find(word: string): number {
    pack.read(numbers[Field.PairsAt] + 2 * ((word.charCodeAt(0) - 97) * 26 + word.charCodeAt(1) - 97), entry);
    let low = pair[0];
    for (let high = pair[1]; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (spell(middle << 4) > word) high = middle - 1;
      else low = middle;
    }
    let place = low << 4;
    const bytes = readBlock(place, spellings);
    // Only a word that keeps just the letters matched so far can match more.
    for (let at = 1, matched = 0, end = bytes[0]; at <= end && bytes[at] >= matched; at++) {
      if (bytes[at] >= Layout.KeepCodes) continue;
      if (bytes[at] === matched) {
        const other = word.substr(0, matched) + restAt(bytes, at);
        if (other === word) return place;
        while (matched < Layout.KeepCodes - 1 && other[matched] === word[matched]) matched++;
      }
      place++;
    }
    return 0;
  }

  function bits(count: number): number {
    const bytes = senses;
    const at = bitAt;
    const three = (bytes[at >> 3] << 16) | (bytes[(at >> 3) + 1] << 8) | bytes[(at >> 3) + 2];
    bitAt = at + count;
    return (three >> (24 - count - (at & 7))) & ((1 << count) - 1);
  }

  /** Reads a Huffman code, and returns its place among all the codes. */
  function decode(code: Field): number {
    const table = numbers;
    const ahead = bits(Bits.Code);
    let at = code;
    while (ahead >= table[at]) at++;
    const spare = Bits.Code - 1 - at + code;
    bitAt -= spare;
    return (ahead >> spare) + table[at + Bits.Code];
  }

  /** Stops after the kind of a word's sense that has this `ending`, or this `number`. */
  function seek(word: number, ending: number, number: number): number {
    bitAt = 8 * (readBlock(word, senses)[0] + 1);
    for (let left = word & 15; left >= 0; ) {
      const kind = numbers[Field.Kinds + decode(Field.KindCode)];
      if (!left && ((kind >> Bits.Kind) & ending || !number--)) return kind;
      if (kind & Kind.Text) bitAt = bits(Bits.Length) + bitAt;
      if (kind & Kind.Link) bitAt += Bits.Word + Bits.Sense;
      if (!(kind & Kind.More)) left--;
    }
    return 0;
  }

  function readPhrase(token: number): string {
    pack.read(numbers.byteLength + Layout.PiecesBytes + ((token - Phrase.Flag) >> Phrase.LengthBits), phrase);
    return decoder.decode(phrase).substr(0, token & Phrase.Longest);
  }

  function readMeaning(headword: string, word: number, kind: number): Meaning {
    const part = partsOfSpeech()[kind & Kind.Part];
    // An irregular form may lead to a synonym, and that to the text.
    for (let links = 0; links < 2 && kind & Kind.Link; links++) {
      word = bits(Bits.Word);
      if (kind & Kind.Form) headword = spell(word);
      kind = seek(word, 0, bits(Bits.Sense));
    }
    const tokens: string[] = [];
    for (const end = bits(Bits.Length) + bitAt; bitAt < end; ) {
      pack.read(numbers[Field.TokensAt] + 2 * decode(Field.TokenCode), entry);
      let token = pair[0];
      if (token === Escape.Near) token = word + bits(Bits.Near) - NEAR_MIDDLE;
      else if (token === Escape.Far) token = bits(Bits.Word);
      tokens.push(token & Phrase.Flag ? readPhrase(token) : spell(token));
    }
    return { headword, part, text: joinTokens(tokens) };
  }

  function atSense<T>(word: string, read: (headword: string, word: number, kind: number) => T): T | undefined {
    for (const [stem, ending] of stemsOf(word)) {
      const place = find(stem);
      const kind = place && seek(place, ending, -1);
      if (kind) return read(stem, place, kind);
    }
    return undefined;
  }

  const lookUp = (word: string): Meaning | undefined => atSense(word, readMeaning);
  lookUp.has = (word: string): boolean => !!atSense(word, Boolean);
  return lookUp;
}
