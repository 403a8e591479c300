import { MARGIN, type Screen } from '../../draw/screen.ts';
import { drawTitle } from '../../shell/title.ts';

/** Pages that X and A step through. */
export interface Paged {
  count: number;
  draw(page: number, remark: string): void;
}

/** Short texts in as many columns as the longest of them allows. */
export function wordList(screen: Screen, title: string, words: string[], colourOf: (word: string) => number): Paged {
  const { lineHeight, width } = screen;
  const font = screen.fonts.text;
  const longest = words.reduce((most, word) => (word.length > most ? word.length : most), 4);
  const columns = Math.max(1, ((width - MARGIN) / (longest * 8 + 10)) | 0);
  const columnWidth = ((width - MARGIN) / columns) | 0;
  const rows = ((screen.height / lineHeight) | 0) - 1;
  return {
    count: Math.ceil(words.length / (rows * columns)) || 1,
    draw(page: number, remark: string): void {
      drawTitle(screen, title, remark);
      let y = lineHeight;
      for (let row = 0, index = page * rows * columns; row < rows && index < words.length; row++, y += lineHeight) {
        const line = screen.line();
        for (let column = 0; column < columns && index < words.length; column++, index++) {
          line.write(words[index], MARGIN + column * columnWidth, font, colourOf(words[index]));
        }
        line.show(0, y);
      }
      screen.clearBelow(y);
    },
  };
}
