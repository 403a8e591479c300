import { MARGIN, type Screen } from '../../draw/screen.ts';
import { drawTitle } from '../../shell/title.ts';

/** Pages that X and A step through. */
export interface Paged {
  count: number;
  draw(page: number, remark: string): void;
}

/** Short texts in columns. A long one takes two. It empties `words`, which take a third of the heap as one text. */
export function wordList(
  screen: Screen,
  title: string,
  words: string[],
  colourOf: (word: string) => number,
  letters = 9,
): Paged {
  const { lineHeight, width } = screen;
  const font = screen.fonts.text;
  const columns = Math.max(2, ((width - MARGIN) / (letters * 8 + 6)) | 0);
  const columnWidth = ((width - MARGIN) / columns) | 0;
  const rows = ((screen.height / lineHeight) | 0) - 1;
  const spanOf = (word: string): number => (word.length * 8 > columnWidth ? 2 : 1);
  const rowStarts: number[] = [];
  for (let index = 0, at = 0, used = columns; index < words.length; at += words[index++].length + 1) {
    const span = spanOf(words[index]);
    used += span;
    if (used <= columns) continue;
    rowStarts.push(at);
    used = span;
  }
  const text = words.join('\n');
  words.length = 0;
  return {
    count: Math.ceil(rowStarts.length / rows) || 1,
    draw(page: number, remark: string): void {
      drawTitle(screen, title, remark);
      let y = lineHeight;
      for (let row = page * rows; row < (page + 1) * rows && row < rowStarts.length; row++, y += lineHeight) {
        const line = screen.line();
        const inRow = text.slice(rowStarts[row], rowStarts[row + 1]).split('\n');
        for (let index = 0, x = MARGIN; inRow[index]; x += spanOf(inRow[index++]) * columnWidth) {
          line.write(inRow[index], x, font, colourOf(inRow[index]));
        }
        line.show(0, y);
      }
      screen.clearBelow(y);
    },
  };
}
