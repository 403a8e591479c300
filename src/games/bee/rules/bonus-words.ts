import { readBytes } from '../../../asset.ts';
import type { Dictionary } from './dictionary.ts';
import { lookUp, Result } from './required-words.ts';
import { Bonus, Symbols } from './word-format.ts';

/** Follows only how many symbols of each listed core agree with the word's: spelling them would be slow. */
export function isBonus(dictionary: Dictionary, word: string): boolean {
  const result = lookUp(dictionary, word);
  if (result & Result.MarkedBonus) return true;
  const { read, tokensAt } = dictionary;
  const ending = (result / Result.Ending) | 0;
  const length = word.length - dictionary.endings[ending].length;
  const wanted = new TextEncoder().encode(`${word} `);
  wanted[length] = Symbols.FirstEnding + ending;
  const blocksAt = tokensAt + Bonus.AllTokenBytes;
  const block = new Uint8Array(Bonus.BlockBytes);
  let agreed = 0;
  // The last step reads the block that is left.
  for (let low = 0, high = dictionary.blockCount, middle = -1; middle !== low || high - low > 1; ) {
    middle = (low + high) >> 1;
    read(blocksAt + middle * Bonus.BlockBytes, block);
    for (agreed = 0; block[agreed] === wanted[agreed]; ) agreed++;
    if (middle > low && block[agreed] > wanted[agreed]) high = middle;
    else low = middle;
  }

  const tokens = readBytes(dictionary, tokensAt, Bonus.AllTokenBytes);
  // Whether the listed core is, so far, the start of the wanted one.
  let isOnTrack = !block[agreed];
  let at = agreed;
  while (block[at++]);
  for (let head = 0, token = 0; at < Bonus.BlockBytes; ) {
    // Off the track, only a token that goes back to the letters agreed is of interest. Past the block all are empty.
    const highest = isOnTrack ? 127 : (agreed << Bonus.TableBits) | Bonus.TableMask;
    do {
      token = (block[at++] << Bonus.TableBits) | (head & Bonus.TableMask);
      head = tokens[token];
    } while (head > highest);
    for (
      let next = Bonus.TokenCount + token * Bonus.TokenSymbols, end = next + Bonus.TokenSymbols;
      next < end;
      next++
    ) {
      const symbol = tokens[next];
      if (symbol === Symbols.None) break;
      if (symbol < Symbols.None) {
        if (symbol < agreed) return false;
        isOnTrack = symbol === agreed;
      } else if (isOnTrack) {
        if (symbol > wanted[agreed]) return false;
        if (symbol !== wanted[agreed]) isOnTrack = symbol < Symbols.FirstLetter;
        else if (agreed++ === length) return true;
      }
    }
  }
  return false;
}
