import { arcadeMeta } from '../../arcade/meta.ts';
import { Colour } from '../../draw/colours.ts';
import { stretchedPictures } from './pictures.ts';

export default arcadeMeta({
  title: 'Invaders',
  order: 6,
  icon: [
    '.p..pppp..p.',
    '.pppppppppp.',
    '..ppwwwwpp..',
    '..ppw..wpp..',
    '..ppwwwwpp..',
    '.pppppppppp.',
    'pp..p..p..pp',
    'p..........p',
    '.....yy.....',
    '............',
    '.....bb.....',
    '...bbbbbb...',
  ],
  palette: {
    g: Colour.Green,
    s: Colour.Sky,
    y: Colour.Honey,
    o: Colour.Orange,
    p: Colour.Pink,
    r: Colour.Red,
    b: Colour.Blue,
    w: Colour.White,
  },
  pictures: stretchedPictures(),
});
