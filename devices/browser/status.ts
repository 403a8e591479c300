/** What the page reads of `hivecade.status()`. */
export interface GameStatus {
  game?: string;
  dialog?: boolean;
  /** Of an arcade game. */
  stage?: 'title' | 'play' | 'over';
  /** Of a Wordle. */
  state?: string;
  number?: number;
  language?: string;
  answer?: string | null;
  guesses?: string[];
  marks?: string[];
  /** Of a Bee, the key letter first. */
  letters?: string;
  found?: string[];
  bonus?: string[];
  score?: number;
  typed?: string;
  typing?: 'digits';
}

export const isArcadeRound = ({ stage, dialog }: GameStatus): boolean => stage === 'play' && !dialog;

export const isWordleOver = ({ state }: GameStatus): boolean => state === 'won' || state === 'lost';
