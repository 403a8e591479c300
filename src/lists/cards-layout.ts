import { type Column, type Entry, entriesOf, isWord, type Layout, share, tidy } from './entries.ts';
import { namesExplanation, namesTerms, namesWords } from './names.ts';
import { blocksOf, type Row, splitOnce } from './rows.ts';

const layoutOf = (columns: Column[]): Layout => ({ columns, passedOver: [], doubtful: [] });

/** Lines such as "Word: abate" and "Meaning: to lessen", in turn. */
function labelledCards(rows: Row[]): Layout | undefined {
  const fields = rows.flatMap(({ place, text = '', heading }) => {
    const [label, value] = splitOnce(text);
    return value && !heading ? { place, text: value, label: tidy(label) } : [];
  });
  const groups = [...Map.groupBy(fields, ({ label }) => label)].filter(([, group]) => group.length > 1);
  const names = groups.map(([name]) => name);
  if (!names.some((name) => namesWords(name) || namesTerms(name)) || !names.some(namesExplanation)) return undefined;
  return layoutOf(groups.map(([name, group]) => ({ name, ...entriesOf(group, 0) })));
}

/** Short paragraphs, each a word and then what it means, which may now and then be one word too. */
function paragraphCards(rows: Row[]): Layout | undefined {
  const entryOf = ({ place, text = '' }: Row): Entry => ({ place, text: tidy(text) });
  const blocks = blocksOf(rows).map((block) => block.map(entryOf));
  const rest = blocks.flatMap((block) => block.slice(1));
  const isCard = (block: Entry[]): boolean => block.length > 1 && block.length < 6 && isWord(block[0].text);
  const isSentence = ({ text }: Entry): boolean => /^[^,;\t]+ [^,;\t]+ /.test(text);
  if (blocks.length < 3 || share(blocks, isCard) < 0.75 || share(rest, isSentence) <= 0.5) return undefined;
  return layoutOf([
    { name: 'first lines', depth: 0, entries: blocks.map(([first]) => first) },
    { name: 'meanings', depth: 0, entries: rest },
  ]);
}

/** The columns of a list that gives each word several lines, as flash cards do, if it is one. */
export const cardsLayout = (rows: Row[]): Layout | undefined => labelledCards(rows) ?? paragraphCards(rows);
