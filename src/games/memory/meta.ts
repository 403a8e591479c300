import { arcadeMeta } from '../../arcade/meta.ts';
import { Colour } from '../../draw/colours.ts';

const UP = [
  '.......ww.......',
  '......wwww......',
  '.....wwwwww.....',
  '....wwwwwwww....',
  '...wwwwwwwwww...',
  '..wwwwwwwwwwww..',
  '.wwwwwwwwwwwwww.',
  '.wwwwwwwwwwwwww.',
  '.....wwwwww.....',
  '.....wwwwww.....',
  '.....wwwwww.....',
  '.....wwwwww.....',
  '.....wwwwww.....',
  '.....wwwwww.....',
  '.....wwwwww.....',
  '................',
];

const UP_LEFT = [
  '................',
  '.wwwwwwwwwwww...',
  '.wwwwwwwwwww....',
  '.wwwwwwwwww.....',
  '.wwwwwwwww......',
  '.wwwwwwww.......',
  '.wwwwwwwww......',
  '.wwwwwwwwww.....',
  '.wwwwwwwwwww....',
  '.wwww.wwwwwww...',
  '.www...wwwwwww..',
  '.ww.....wwwwwww.',
  '.w.......wwwww..',
  '..........www...',
  '...........w....',
  '................',
];

const clockwise = (rows: string[]): string[] =>
  rows.map((_, y) => rows.map((_, x) => rows[rows.length - 1 - x][y]).join(''));

/** Names a picture's quarter turns, clockwise. */
function turns(rows: string[], [name, ...rest]: string[]): Record<string, string[]> {
  return name ? { [name]: rows, ...turns(clockwise(rows), rest) } : {};
}

export default arcadeMeta({
  title: 'Memory',
  order: 5,
  icon: [
    'gggg....rrrr',
    'ggg......rrr',
    'gggg....rrrr',
    'g.ggg..rrr.r',
    '...gg..rr...',
    '............',
    '............',
    '...yy..bb...',
    'y.yyy..bbb.b',
    'yyyy....bbbb',
    'yyy......bbb',
    'yyyy....bbbb',
  ],
  palette: { g: Colour.Green, r: Colour.Red, y: Colour.Honey, b: Colour.Blue, w: Colour.White },
  pictures: { ...turns(UP, ['up', 'right', 'down', 'left']), ...turns(UP_LEFT, ['y', 'b', 'a', 'x']) },
});
