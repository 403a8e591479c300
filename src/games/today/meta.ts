import { Colour } from '../../draw/colours.ts';
import type { GameMeta } from '../../shell/game.ts';

const meta: GameMeta = {
  title: 'Today',
  order: 0,
  icon: [
    '..w......w..',
    'rrwrrrrrrwrr',
    'rrrrrrrrrrrr',
    'wwwwwwwwwwww',
    'wwwwwyywwwww',
    'wwywwwwwwyww',
    'wwwwyyyywwww',
    'wywyyyyyywyw',
    'wwwyyyyyywww',
    'wssssssssssw',
    'wwwwwwwwwwww',
    '.wwwwwwwwww.',
  ],
  palette: { r: Colour.Red, w: Colour.White, y: Colour.Orange, s: Colour.Steel },
};

export default meta;
