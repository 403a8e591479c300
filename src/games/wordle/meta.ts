import { Colour } from '../../draw/colours.ts';
import { BUILT_IN_LANGUAGE } from '../../languages.ts';
import type { GameMeta } from '../../shell/game.ts';
import { packSource, writePack } from './write-pack.ts';

const help = (exact: string, misplaced: string): Uint8Array =>
  new TextEncoder().encode(
    'Find the five-letter word in six guesses.\n' +
      `${exact} is the right letter in the right spot. ${misplaced} is in the word, but elsewhere. Grey is not in it.\n` +
      'X and A move, skipping letters that would make no word. B adds a letter, Y deletes one. Hold B to enter.\n' +
      'Hold Y before the first guess for hard mode, where every clue must be used. Later it tells how many answers fit.',
  );

const meta: GameMeta = {
  title: 'Wordle',
  order: 2,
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
  assets: (read) => ({
    words: writePack(packSource(BUILT_IN_LANGUAGE, read)),
    help: help('Green', 'Yellow'),
    'help-contrast': help('Orange, with a solid square,', 'Blue, with a hollow one,'),
  }),
};

export default meta;
