// Play from a computer: its keyboard, and the REPL.
import { fromFontCodes } from '../../../draw/characters.ts';
import { t } from '../../../text.ts';
import { fromLetters, toLetters } from '../rules/letters.ts';
import { marksText, Size, score } from '../rules/rules.ts';
import { statusOf } from '../rules/status.ts';
import type { Play } from './play.ts';

/** The Enter after a refused character is refused too, unless she deletes first, so that PLANETS never plays PLANE. */
export function typeCharacter({ game, scene }: Play, character: string): void {
  const controls = scene.controls();
  const { row, typingFault } = controls;
  controls.interrupt();
  const { text } = row.typing;
  if (character === '\n' || character === '\b') controls.typingFault = '';
  if (character === '\n') {
    if (row.isOver) controls.input('b', 'tap');
    else if (typingFault) row.refuse(typingFault);
    else row.submit(text);
    return;
  }
  if (row.isOver || (character <= ' ' && character !== '\b')) return;
  // The row is folded again with the new character, which may be an accent for its last letter.
  const wanted = character === '\b' ? text.slice(0, -1) : toLetters(fromLetters(text) + character, game.words.alphabet);
  if (wanted.includes('?')) controls.typingFault = row.refuse(t`Letters only`);
  else if (wanted.length > Size.Word) controls.typingFault = row.refuse(t`Too many letters`);
  else row.retype(wanted);
}

/** Returns the word's marks, or why it is refused. */
export function playWord({ host, game, scene, resume }: Play, text: string): string {
  if (!host.isShown(scene)) resume();
  const word = toLetters(text.trim(), game.words.alphabet);
  const controls = scene.controls();
  controls.interrupt();
  controls.typingFault = '';
  const fault = controls.row.submit(word);
  return fault ? fromFontCodes(fault) : marksText(score(word, game.progress.round.answer));
}

export function fullStatus({ host, game: { words, progress }, scene, numberEntry }: Play): object {
  return Object.assign(
    statusOf(progress.round, words.code),
    { contrast: host.settings.contrast, statistics: progress.statistics },
    scene.realtime && { state: 'revealing' },
    numberEntry && host.isShown(numberEntry) && { typing: 'digits' },
  );
}
