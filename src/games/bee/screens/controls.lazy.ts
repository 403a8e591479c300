import { EDITION } from '../../../edition.ts';
import type { Gesture, Key } from '../../../input/keys.ts';
import type { LazyFunction } from '../../../lazy.ts';
import { pauseReminder, REMINDER_TICKS } from '../../../shell/pause-reminder.ts';
import type { Controls } from '../../../shell/picture-first.ts';
import { fromLetters, isLetter, toLetters } from '../rules/alphabet.ts';
import { isPlayed } from '../rules/bee.ts';
import { latestFind } from '../rules/finds.ts';
import { judge, type Outcome, Verdict } from '../rules/guess.ts';
import { shuffle } from '../rules/letters.ts';
import { Limit, Rank } from '../rules/scoring.ts';
import { saveBee } from '../rules/session.ts';
import { celebrate } from './celebration.lazy.ts';
import { endLesson, offerQuickKeys } from './lesson.lazy.ts';
import { fromCapitals, inCapitals } from './lettering.ts';
import { createMessages } from './messages.ts';
import { startBee } from './new-bee.lazy.ts';
import { askForNew } from './new-question.lazy.ts';
import type { Play } from './play.ts';
import { Place } from './play-view.ts';
import { hasOpenHint, isLearning, isWorthKeeping } from './prompt.ts';
import { tidyShelf } from './shelving.lazy.ts';
import { type Field, spellByCodes, spellByCursor } from './spelling.ts';
import { showFinds } from './words.lazy.ts';

/** A message gives way to the next word so soon after its first key, which need not wait for it. */
const DISMISS_TICKS = 4;
/** The labels show what a code's second press gives only if she hesitates this long. */
const HESITATION_TICKS = 45;
/** One tap too many after deleting a word must not bring the last one back. */
const OVERSHOOT_TICKS = 45;
const FINDS_BEFORE_OFFER = 4;

export interface BeeControls extends Controls {
  /** Plays a word as a person typed it, and returns the verdict. */
  guessTyped(text: string): string;
  shuffle(): void;
}

export function createControls(play: Play): BeeControls {
  const { host, session, view } = play;
  const { settings } = host;
  const { quickKeys } = view;
  const messages = createMessages(play);
  let quietTicks = 0;
  let isLearner = isLearning(session, settings);
  let followed = session.bee;
  let hasHesitated = false;
  let hasJustDeleted = false;
  let judged: { word: string; before: object; outcome: Outcome } | undefined;

  /** After each action. */
  function follow(): void {
    quietTicks = 0;
    if (followed !== session.bee) isLearner = isLearning(session, settings);
    followed = session.bee;
    if ((isLearner || hasHesitated) && host.isShown(play.scene)) {
      if (hasHesitated) view.drawLabels();
      if (isLearner && !messages.ticks) view.drawPrompt();
    }
    hasHesitated = false;
  }

  function retype(typed: string): void {
    const before = play.typed;
    play.typed = typed;
    view.drawTyped(before.length);
    if (messages.ticks > DISMISS_TICKS) messages.ticks = DISMISS_TICKS;
  }

  const refuse = (verdict: Verdict): string => messages.tell({ verdict, bee: session.bee, points: 0 });

  function add(capital: string): void {
    if (play.typed.length < Limit.Longest) retype(play.typed + capital);
    else refuse(Verdict.TooLong);
  }

  function outcomeOf(word: string): Outcome {
    const before = session.bee;
    if (!judged || judged.word !== word || judged.before !== before)
      judged = { word, before, outcome: judge(session.dictionary, before, word, () => host.installed.gift('words')) };
    return judged.outcome;
  }

  /** A word that is refused stays in the field, to be mended. */
  function guess(word: string): string {
    const before = session.bee;
    const outcome = outcomeOf(word);
    const { bee } = outcome;
    judged = undefined;
    hasJustDeleted = false;
    quietTicks = 0;
    if (!outcome.points) return messages.tell(outcome);
    saveBee(session, bee);
    if (word === fromCapitals(play.typed)) play.typed = '';
    if (bee.count > before.count && bee.count === bee.total) messages.newRank = Rank.QueenBee;
    else if (bee.rank > before.rank) messages.newRank = bee.rank;
    const message = messages.tell(outcome);
    if (isLearner && quickKeys) endLesson(play);
    isLearner = false;
    if (messages.newRank >= Rank.Genius) celebrate(play, messages.newRank);
    else view.drawFound();
    if (!isPlayed(before)) tidyShelf(session);
    return message;
  }

  /** From the buttons, where quick keys would have saved presses. */
  function enter(): void {
    const { player, bee: before } = session;
    guess(fromCapitals(play.typed));
    const { bee } = session;
    const isDue = bee !== before && player.totals.words + bee.count + bee.bonus >= FINDS_BEFORE_OFFER;
    if (isDue && !(quickKeys || player.wasOffered || player.knowsQuickKeys) && host.isShown(play.scene))
      offerQuickKeys(play);
  }

  const recall = (): void => retype(inCapitals(latestFind(session.bee)));

  const field: Field = {
    choose(place: number): void {
      if (place < Limit.Letters) add(play.letters[place]);
      else if (place === Place.Clear) retype('');
      else if (play.typed) enter();
      else recall();
    },
    back(): void {
      const isOvershoot = hasJustDeleted && quietTicks < OVERSHOOT_TICKS;
      hasJustDeleted = isOvershoot || !!play.typed;
      if (play.typed) retype(play.typed.slice(0, -1));
      else if (!settings.holds) showFinds(play);
      else if (!isOvershoot) recall();
    },
  };
  const spell = quickKeys ? spellByCodes(play, field, quickKeys) : spellByCursor(play, field);

  function hold(key: Key): void {
    play.firstKey = undefined;
    view.drawCaret();
    if (key === 'b' || key === 'press') enter();
    else if (key === 'a') controls.shuffle();
    else if (key === 'x') askForNew(play);
    else if (key === 'y') play.typed ? retype('') : showFinds(play);
  }

  const controls: BeeControls = {
    input(key: Key, gesture: Gesture): void {
      if (gesture === 'hold') {
        hold(key);
        follow();
      } else if (spell(key, gesture)) {
        follow();
      } else if (gesture === 'repeat' && (key === 'b' || key === 'press')) {
        // It is about to be a hold, so the word can be looked up already.
        outcomeOf(fromCapitals(play.typed));
      }
    },
    holdCalls(key: Key): LazyFunction | undefined {
      if (key === 'x') return isWorthKeeping(play) ? askForNew : startBee;
      return key === 'y' && !play.typed ? showFinds : undefined;
    },
    tick(): void {
      const { cursor } = play;
      if (messages.ticks && !--messages.ticks) messages.end();
      if (++quietTicks === HESITATION_TICKS && play.firstKey) {
        hasHesitated = true;
        view.drawLabels(true);
      } else if (quietTicks === REMINDER_TICKS && !isLearner && !hasOpenHint(session.bee)) {
        messages.say(pauseReminder(settings.holds), host.screen.muted);
        messages.ticks = Infinity;
      }
      // The next move starts by putting this cell back.
      if (!quickKeys && cursor < Limit.Letters) view.hive.compose(cursor, play.letters[cursor]);
    },
    type(character: string): void {
      play.firstKey = undefined;
      if (character === '\n') guess(fromCapitals(play.typed));
      else if (character === '\b') retype(play.typed.slice(0, -1));
      // An accent that comes by itself belongs to the last letter.
      else if (EDITION !== 'en' && !toLetters(character, EDITION))
        retype(inCapitals(toLetters(fromLetters(fromCapitals(play.typed), EDITION) + character, EDITION)));
      else
        for (const letter of toLetters(character, EDITION))
          isLetter(letter, EDITION) ? add(inCapitals(letter)) : refuse(Verdict.WrongLetters);
      follow();
    },
    guessTyped: (text) => guess(toLetters(text.trim(), EDITION)),
    shuffle(): void {
      play.letters = shuffle(play.letters, host.random);
      view.hive.draw(play.letters, play.cursor);
      view.drawLabels();
    },
  };
  if (!play.isSaved) saveBee(session, session.bee);
  play.isSaved = true;
  return controls;
}
