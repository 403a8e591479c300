import { Colour } from '../../../src/draw/colours.ts';
import { packLines } from '../../../src/lines.ts';
import type { GameMeta } from '../../../src/shell/game.ts';

const meta: GameMeta = {
  title: 'Template',
  icon: [
    '............',
    'sss.yyy.sss.',
    'sss.yyy.sss.',
    'sss.yyy.sss.',
    '............',
    'yyy.yyy.yyy.',
    'yyy.yyy.yyy.',
    'yyy.yyy.yyy.',
    '............',
    'sss.yyy.sss.',
    'sss.yyy.sss.',
    'sss.yyy.sss.',
  ],
  palette: { y: Colour.Honey, s: Colour.Steel },
  // This runs at the build. The game gets the result from host.asset('puzzles').
  assets: (read) => ({ puzzles: packLines(read('puzzles.txt')) }),
};

export default meta;
