import { Colour } from '../../draw/colours.ts';
import type { GameMeta } from '../../shell/game.ts';
import { packSource, writePack } from './build/write-pack.ts';

const meta: GameMeta = {
  title: 'Wordle',
  order: 2,
  savesBy: 'language',
  icon: [
    '............',
    'sss.yyy.sss.',
    'sss.yyy.sss.',
    'sss.yyy.sss.',
    '............',
    'yyy.ggg.sss.',
    'yyy.ggg.sss.',
    'yyy.ggg.sss.',
    '............',
    'ggg.ggg.ggg.',
    'ggg.ggg.ggg.',
    'ggg.ggg.ggg.',
  ],
  palette: { s: Colour.Steel, y: Colour.Honey, g: Colour.Green },
  assets: (read, edition) => ({
    words: writePack(packSource(edition, read)),
  }),
};

export default meta;
