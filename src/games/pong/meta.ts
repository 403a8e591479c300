import { arcadeMeta } from '../../arcade/meta.ts';
import { Colour } from '../../draw/colours.ts';

export default arcadeMeta({
  title: 'Pong',
  order: 3,
  icon: [
    '........ww..',
    '.......wwww.',
    '.......wwww.',
    'g.......ww..',
    '............',
    '.g....g.....',
    '............',
    '..g..g......',
    '............',
    '...gg.......',
    'oossssssoo..',
    'oossssssoo..',
  ],
  palette: { w: Colour.White, g: Colour.Steel, o: Colour.Orange, s: Colour.Sky },
});
