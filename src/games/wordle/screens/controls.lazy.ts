import { EDITION } from '../../../edition.ts';
import { type Command, commandOf, type Gesture, type Key } from '../../../input/keys.ts';
import { findMeaning, showMeaning } from '../../../meanings/meaning.lazy.ts';
import type { Controls } from '../../../shell/picture-first.ts';
import { t } from '../../../text.ts';
import { keep } from '../rules/moves.ts';
import { hintText, Size } from '../rules/rules.ts';
import { showReview, showStatistics } from './charts.lazy.ts';
import { createCounter } from './counter.ts';
import { fileRound, tryToBegin } from './next-round.lazy.ts';
import type { Play } from './play.ts';
import { typeCharacter } from './repl.lazy.ts';
import { createRow, type Row } from './row.ts';

/** After a key has cut the last flip short, keys do nothing for this long, so that the outcome is seen. */
const OUTCOME_TICKS = 45;

export interface WordleControls extends Controls {
  row: Row;
  /** Why the row is not what was typed on a keyboard, if a character was refused. */
  typingFault: string;
  /** Any key ends the flip and takes the last message away, and then has its usual effect. */
  interrupt(): void;
  showHint(): void;
}

export function createControls(play: Play): WordleControls {
  const { host, game, view, scene, resume } = play;
  const { settings } = host;
  const hasMeanings = EDITION === 'en' && game.words.code === 'en';
  const row = createRow(play);
  const { message } = row;
  const counter = createCounter(play, message);
  let outcomeTicks = 0;
  let hasFollowed = false;
  let isFiled = false;

  function afterRound(command: Command, isHold: boolean): void {
    const { round } = game.progress;
    if (command === 'choose') tryToBegin(play, {});
    else if (command === 'back') isHold ? host.pause() : showStatistics(play);
    else if (command === 'next' && round.guesses.length) counter.ask((counts) => showReview(play, counts));
    else if (EDITION === 'en' && command === 'previous' && hasMeanings)
      showMeaning(host, round.answer.toLowerCase(), resume);
  }

  const controls: WordleControls = {
    row,
    typingFault: '',
    interrupt(): void {
      hasFollowed = false;
      if (row.flip) {
        row.reveal();
        if (row.isOver) outcomeTicks = OUTCOME_TICKS;
      }
      if (message.ticks) message.clear();
    },
    showHint: () => counter.ask((counts) => message.say(hintText(counts[counts.length - 1]))),
    input(key: Key, gesture: Gesture): void {
      const command = commandOf(key, gesture);
      if (command || (row.flip && gesture === 'press')) controls.interrupt();
      if (!command || outcomeTicks) return;
      const { text } = row.typing;
      const isHold = gesture === 'hold';
      controls.typingFault = '';
      if (row.isOver) {
        afterRound(command, isHold);
      } else if (command === 'choose' && (isHold || text.length === Size.Word)) {
        if (isHold || !settings.holds) row.submit(text);
        else message.say(t`Hold {choose} to enter`);
      } else if (command === 'back' && (isHold || !(text || settings.holds))) {
        if (isHold && game.progress.round.guesses.length) controls.showHint();
        else host.pause();
      } else {
        row.edit(command, key);
      }
    },
    type: (character) => typeCharacter(play, character),
    tick(): void {
      if (outcomeTicks) outcomeTicks--;
      if (message.ticks) {
        counter.tick();
        if (!--message.ticks) message.clear();
      }
      if (row.flip) {
        if (!row.flip.tick()) row.reveal();
      } else if (!hasFollowed && !row.isOver) {
        hasFollowed = true;
        row.follow();
      }
    },
    holdCalls: (key) => (key === 'y' && !game.progress.round.guesses.length ? host.menu : undefined),
    likelyCalls: () =>
      row.isOver ? [tryToBegin, showReview, EDITION === 'en' && hasMeanings ? showMeaning : undefined] : [],
    idle(): boolean {
      const { round } = game.progress;
      if (round.guesses.length && !counter.work(1)) return true;
      if (!row.isOver || isFiled) return !!play.pack && play.pack.sweep();
      fileRound(play);
      if (EDITION === 'en' && hasMeanings) findMeaning(host, round.answer.toLowerCase());
      isFiled = true;
      return true;
    },
    leave(): void {
      row.keep();
      if (!row.flip) view.cursor = row.typing.letter;
      scene.realtime = false;
    },
  };
  if (!play.isSaved) keep(game, game.progress.round.typed);
  play.isSaved = true;
  return controls;
}
