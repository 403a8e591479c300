import { Colour } from '../../draw/colours.ts';
import type { Edition } from '../../edition.ts';
import type { GameMeta } from '../../shell/game.ts';
import { readLists } from './build/lists.ts';
import { packWords } from './build/pack-words.ts';

const meta = {
  title: 'Bee',
  order: 1,
  savesBy: 'edition',
  icon: [
    '...ww..ww...',
    '..wwww.www..',
    '..wwww.www..',
    '...www.ww...',
    '............',
    '...y.yy.yyy.',
    '..yy.yy.yyyy',
    '.yyy.yy.yy.y',
    'wyyy.yy.yyyy',
    '.yyy.yy.yyyy',
    '..yy.yy.yyy.',
    '...y.yy.y...',
  ],
  palette: { y: Colour.Honey, w: Colour.Sky },
  assets: (read: (path: string) => string, edition: Edition = 'en'): Record<string, Uint8Array> => ({
    words: packWords(readLists(read, edition)),
  }),
} satisfies GameMeta;

export default meta;
