import { arcadeMeta } from '../../../src/arcade/meta.ts';
import { Colour } from '../../../src/draw/colours.ts';

export default arcadeMeta({
  title: 'Template',
  icon: [
    '.....yy.....',
    '....yyyy....',
    '...yyyyyy...',
    '...yyyyyy...',
    '....yyyy....',
    '............',
    '............',
    'oo........oo',
    'oo........oo',
    'oooooooooooo',
    '.oooooooooo.',
    '..oooooooo..',
  ],
  palette: { y: Colour.Honey, o: Colour.Orange },
});
