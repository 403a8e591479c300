import { Colour } from '../../draw/colours.ts';
import type { GameMeta } from '../../shell/game.ts';
import { packWords } from './pack-words.ts';

const HELP =
  'Make words of four or more letters. Each must use the yellow key letter. Letters may repeat.\n' +
  'X and A move, B adds a letter, Y deletes one. Hold B to enter the word, A to shuffle, Y for your words and ' +
  'hints, X for a new Bee.\n' +
  'Four letters score 1, longer words their length. A pangram uses all seven letters and adds 7. One pangram is the ' +
  'buzzword, which adds 10.\n' +
  'Rare words are a bonus, marked +. They score nothing and are not needed to become Queen Bee.';

const meta = {
  title: 'Bee',
  order: 1,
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
  assets(read: (path: string) => string): Record<string, Uint8Array> {
    const tier = (name: string): string[] => read(`bee/${name}.txt`).split(/\s+/).filter(Boolean);
    return { words: packWords(tier('required'), tier('bonus')), help: new TextEncoder().encode(HELP) };
  },
} satisfies GameMeta;

export default meta;
