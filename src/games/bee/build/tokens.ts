import { Bonus, Symbols } from '../rules/word-format.ts';

/** Token 0 is empty, to fill a block. */
const TOKEN_COUNT = 127;
const ROUNDS = 8;
const NEW_TOKENS_A_ROUND = 25;
/** A pair of tokens often overlaps another, so it saves less than its count. */
const PAIR_WEIGHT = 0.8;

/** A table of tokens, as a trie by their symbols. */
export interface TokenTable {
  tokens: string[];
  trie: Node;
}

interface Node {
  next: Node[];
  token?: number;
}

const VOWELS = new Set([...'aeiou{|}\x7f'].map((vowel) => vowel.charCodeAt(0)));

/** What comes next differs most after an ending, a number, a vowel and a consonant. A block starts in table 0. */
export function tableAfter(symbol: number): number {
  if (symbol < Symbols.FirstLetter) return +(symbol < Symbols.FirstEnding);
  return VOWELS.has(symbol) ? 2 : 3;
}

function tableOf(texts: Iterable<string>): TokenTable {
  const tokens = ['', ...texts];
  const trie: Node = { next: [] };
  tokens.forEach((text, token) => {
    let node = trie;
    for (const symbol of text) node = node.next[symbol.charCodeAt(0)] ??= { next: [] };
    node.token = token;
  });
  return { tokens, trie };
}

/** Spells a text in the fewest tokens, and gives each with its table. */
export function tokenise(text: string, tables: TokenTable[]): { table: number; token: number }[] {
  const tableAt = (at: number): number => (at ? tableAfter(text.charCodeAt(at - 1)) : 0);
  const fewest = new Int32Array(text.length + 1);
  const best = new Uint8Array(text.length);
  for (let at = text.length; at--; ) {
    fewest[at] = text.length;
    let node = tables[tableAt(at)].trie.next[text.charCodeAt(at)];
    for (let end = at + 1; node; node = node.next[end < text.length ? text.charCodeAt(end++) : 128]) {
      if (!node.token || fewest[end] >= fewest[at]) continue;
      fewest[at] = fewest[end] + 1;
      best[at] = node.token;
    }
  }
  const spelt = [];
  for (let at = 0; at < text.length; at += tables[tableAt(at)].tokens[best[at]].length)
    spelt.push({ table: tableAt(at), token: best[at] });
  return spelt;
}

/** Each round spells the text, and keeps the commonest of its tokens and of their pairs. Single symbols always stay. */
export function chooseTables(text: string): TokenTable[] {
  const singles = Array.from({ length: 1 << Bonus.TableBits }, () => new Set<string>());
  for (let at = 0; at < text.length; at++) {
    singles[at ? tableAfter(text.charCodeAt(at - 1)) : 0].add(text[at]);
    if (!tableAfter(text.charCodeAt(at))) singles[0].add(text[at]);
  }
  let tables = singles.map(tableOf);
  for (let round = 1; round <= ROUNDS; round++) {
    const counts = tables.map(() => new Map<string, number>());
    const count = (table: number, token: string, weight: number): unknown =>
      counts[table].set(token, (counts[table].get(token) ?? 0) + weight);
    let before = { table: 0, text: '' };
    for (const { table, token } of tokenise(text, tables)) {
      const text = tables[table].tokens[token];
      count(table, text, 1);
      if (before.text && before.text.length + text.length <= Bonus.TokenSymbols)
        count(before.table, before.text + text, PAIR_WEIGHT);
      before = { table, text };
    }
    tables = singles.map((kept, table) => {
      const commonest = [...counts[table]].sort(([, one], [, other]) => other - one).map(([token]) => token);
      const size = Math.min(TOKEN_COUNT, kept.size + round * NEW_TOKENS_A_ROUND);
      return tableOf(new Set([...kept, ...commonest]).values().take(size));
    });
  }
  return tables;
}

/** The tokens of `word-format.ts`. */
export function packTokens(tables: TokenTable[]): number[] {
  const tokens = Array.from({ length: Bonus.TokenCount }, (_, number) => {
    const text = tables[number % tables.length].tokens[number >> Bonus.TableBits] ?? '';
    return [...text].map((symbol) => symbol.charCodeAt(0));
  });
  const headOf = (symbols: number[]): number =>
    symbols.length && (Math.min(Symbols.None, ...symbols) << Bonus.TableBits) | tableAfter(symbols[symbols.length - 1]);
  const fill = (symbols: number[]): number[] =>
    symbols.concat(Array(Bonus.TokenSymbols - symbols.length).fill(Symbols.None));
  return tokens.map(headOf).concat(tokens.flatMap(fill));
}
