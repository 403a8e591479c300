import { arcadeMeta } from '../../arcade/meta.ts';
import { Colour } from '../../draw/colours.ts';

export default arcadeMeta({
  title: 'Snake',
  order: 4,
  icon: [
    '......bbbb..',
    '.gggggbbwb..',
    'ggggggbbbbrr',
    'gg....bbbb..',
    'gg..........',
    'gggggg......',
    '.gggggg...g.',
    '.....gg..g..',
    '.....gg.rrrr',
    '.gggggg.rwrr',
    'gggggg..rrrr',
    '.........rr.',
  ],
  palette: { g: Colour.Green, b: Colour.Blue, r: Colour.Red, w: Colour.White },
});
