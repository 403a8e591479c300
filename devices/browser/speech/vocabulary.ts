/** What speech adds to the firmware's own texts. */
export interface Vocabulary {
  chosen: string;
  buttons: string;
  left: string;
  right: string;
  letters: string;
  centre: string;
  typed: string;
  deleted: string;
  /** By the signs of Wordle's `marks`, the best first. */
  marks: Record<string, string>;
}

export const VOCABULARY: Vocabulary = {
  chosen: 'Selected',
  buttons: 'Buttons',
  left: 'left',
  right: 'right',
  letters: 'Letters',
  centre: 'centre letter',
  typed: 'Typed',
  deleted: 'Deleted',
  marks: { '■': 'correct', '□': 'elsewhere', '×': 'absent' },
};
