import { Sign } from '../../../draw/characters.ts';
import { Colour } from '../../../draw/colours.ts';
import { fitting } from '../../../draw/fitting.ts';
import { MARGIN } from '../../../draw/screen.ts';
import { Align } from '../../../draw/tile.ts';
import type { Key } from '../../../input/keys.ts';
import type { Host } from '../../../shell/game.ts';
import { hasShortLabels } from '../../../shell/labels/room.ts';
import { t } from '../../../text.ts';
import { type Bee, hasProgress, isPlayed } from '../rules/bee.ts';
import { arrange, KEY_PLACE } from '../rules/letters.ts';
import { Limit } from '../rules/scoring.ts';
import type { Session } from '../rules/session.ts';
import { drawFindLines, findLines } from './finds-view.ts';
import { createHive, type Hive, hasRoomForComb } from './hive.ts';
import { labelsFor } from './labels.ts';
import { lessonLine } from './lesson.lazy.ts';
import { inCapitals } from './lettering.ts';
import { BAR_HEIGHT, drawProgress, headingOf } from './progress-view.ts';
import { hasOpenHint, isLearning, promptOf } from './prompt.ts';
import { createQuickKeys, type QuickKeys } from './quick-keys.lazy.ts';
import { leavingNotice } from './shelf-notice.lazy.ts';

/** Without holds, the cursor has two more stops after the letters. */
export const enum Place {
  Enter = 7,
  Clear,
  Count,
}

const STOP_WIDTH = 30;
const FIELD_HEIGHT = 22;
const PITCH = 14;
const SLOTS_FOR_FINDS = 9;

/** The word being made. Letters are capitals. */
export interface Entry {
  letters: string;
  typed: string;
  cursor: number;
  /** The first press of a quick key's code, while the second is awaited. */
  firstKey?: Key;
  /** For the lesson. */
  hasMoved?: boolean;
}

export interface PlayView {
  hive: Hive;
  quickKeys?: QuickKeys;
  /** Unless it is `whole`, it is drawn over another Bee, and leaves out what never changes. */
  draw(whole: boolean): void;
  /** Draws what a word that has scored changes. */
  drawFound(): void;
  /** Draws the field, which had this many letters before. */
  drawTyped(before: number): void;
  drawCaret(): void;
  drawPlace(place: number): void;
  drawMessage(wordings: string, colour: number, ground?: number): void;
  /** What stands in place of a message. */
  drawPrompt(): void;
  /** With `ofSecondPress`, they say what completes the code that has been begun. */
  drawLabels(ofSecondPress?: boolean): void;
}

export const entryFor = ({ code }: Bee): Entry => ({
  letters: inCapitals(arrange(code)),
  typed: '',
  cursor: KEY_PLACE,
  firstKey: undefined,
});

/** From the top: rank and score, the progress bar, the field, the message, the hive and the finds. */
export function createPlayView(host: Host, session: Session, entry: Entry): PlayView {
  const { screen, settings } = host;
  const { width, lineHeight, fonts } = screen;
  const labelling = { holds: settings.holds, isShort: hasShortLabels(host) };
  const fieldY = lineHeight + BAR_HEIGHT + 3;
  const messageY = fieldY + FIELD_HEIGHT;
  const hiveY = messageY + lineHeight;
  const quickKeys = settings.quickKeys ? createQuickKeys(host, hasRoomForComb(screen, hiveY)) : undefined;
  const hive = createHive(screen, hiveY, quickKeys && quickKeys.marks);
  const hasStops = !settings.holds && !quickKeys;
  const fieldWidth = hasStops ? width - 2 * STOP_WIDTH : width;
  const slots = Math.min(Limit.Longest + 1, ((fieldWidth - MARGIN) / PITCH) | 0);
  const fieldX = (fieldWidth - PITCH * slots + MARGIN) >> 1;
  const slot = screen.sprite(PITCH, FIELD_HEIGHT);
  /** With no lines of their own, the latest finds stand in the end of the field, until a word grows that far. */
  const findRows = ((screen.height - hive.findsY) / lineHeight) | 0;
  const findsSlot = findRows ? slots : Math.max(2, slots - SLOTS_FOR_FINDS);
  const findsX = findRows ? hive.findsX : fieldX + findsSlot * PITCH;
  /** Wording takes a quarter of the time to draw the screen, so it is kept while the Bee stays as it is. */
  let worded: { bee: Bee; heading: string[]; finds: string[]; notice?: string; prompt?: string } | undefined;

  function wording(): NonNullable<typeof worded> {
    const { bee } = session;
    if (worded && worded.bee === bee) return worded;
    const finds = findLines(screen, bee, (findRows ? width : fieldWidth - MARGIN) - findsX, findRows || 1);
    worded = { bee, heading: headingOf(screen, bee), finds };
    return worded;
  }

  /** A word too long for the field shows its end. */
  function drawSlot(index: number): void {
    const { typed, letters, firstKey } = entry;
    const place = typed.length < slots ? index : index + typed.length - slots + 1;
    const letter = index || !place ? typed[place] : Sign.Left;
    slot.clear(Colour.Bar);
    if (letter) {
      const at = letters.indexOf(letter);
      slot.centre(
        letter,
        fonts.heading,
        at === KEY_PLACE ? Colour.Honey : at < 0 && letter !== Sign.Left ? Colour.Red : Colour.White,
      );
    } else if (place === typed.length) {
      if (firstKey && quickKeys) slot.clear(Colour.Honey).centre(quickKeys.markOf(firstKey), fonts.small, Colour.Black);
      else slot.rect(2, 3, 2, FIELD_HEIGHT - 6, Colour.Honey);
    }
    slot.show(fieldX + index * PITCH, fieldY);
  }

  function drawField(): void {
    const used = Math.min(slots, entry.typed.length + 1);
    const end = fieldX + used * PITCH;
    const finds = !findRows && used <= findsSlot && wording().finds[0];
    screen.fill(0, fieldY, fieldX, FIELD_HEIGHT, Colour.Bar);
    for (let index = 0; index < used; index++) drawSlot(index);
    screen.fill(end, fieldY, (finds ? findsX : fieldWidth) - end, FIELD_HEIGHT, Colour.Bar);
    if (finds)
      screen.paint(findsX, fieldY, fieldWidth - findsX, FIELD_HEIGHT, Colour.Bar, (tile) =>
        tile.write(finds, tile.width - MARGIN, fonts.text, Colour.Grey, Align.Right),
      );
  }

  const view: PlayView = {
    hive,
    quickKeys,
    draw(whole: boolean): void {
      view.drawFound();
      view.drawPrompt();
      hive.draw(entry.letters, entry.cursor);
      for (let place: number = Place.Enter; hasStops && place < Place.Count; place++) view.drawPlace(place);
      if (!whole) return;
      screen.fill(0, lineHeight + BAR_HEIGHT, width, 3, Colour.Black);
      hive.drawGaps();
    },
    drawFound(): void {
      const { heading, finds } = wording();
      drawField();
      drawProgress(screen, session.bee, heading);
      drawFindLines(screen, findRows ? finds : [], hive.findsX, hive.findsY);
      view.drawLabels();
    },
    drawLabels(ofSecondPress?: boolean): void {
      host.hints(
        labelsFor(entry, ofSecondPress ? entry.firstKey : undefined, labelling, isPlayed(session.bee), quickKeys),
      );
    },
    drawTyped(before: number): void {
      const { length } = entry.typed;
      const place = length < before ? length : before;
      const isOneLetter = length + before === 2 * place + 1;
      if (place + 1 >= slots || place + 1 === findsSlot || !isOneLetter) {
        drawField();
      } else {
        drawSlot(place);
        drawSlot(place + 1);
      }
      // The labels change only with the first letter and, if they are short, the fourth.
      if (!place || !isOneLetter || (place === Limit.Shortest - 1 && labelling.isShort)) view.drawLabels();
    },
    drawCaret: () => drawSlot(Math.min(slots - 1, entry.typed.length)),
    drawPlace(place: number): void {
      const selected = place === entry.cursor;
      if (place < Limit.Letters) hive.drawCell(place, entry.letters[place], selected);
      else
        screen
          .tile(STOP_WIDTH, FIELD_HEIGHT)
          .clear(Colour.Black)
          .rect(1, 0, STOP_WIDTH, FIELD_HEIGHT, selected ? Colour.White : Colour.Slate)
          .centre(
            place === Place.Enter ? t`OK` : Sign.Left + Sign.Left,
            fonts.heading,
            selected ? Colour.Black : Colour.White,
          )
          .show(fieldWidth + (place - Place.Enter) * STOP_WIDTH, fieldY);
    },
    drawMessage(wordings: string, colour: number, ground?: number): void {
      const line = screen.line();
      (ground ? line.clear(ground) : line).centre(fitting(screen, wordings, width - 2), fonts.body, colour);
      line.show(0, messageY);
    },
    drawPrompt(): void {
      const { bee } = session;
      const isHint = hasOpenHint(bee);
      const known = wording();
      known.notice = known.notice ?? (hasProgress(bee) ? '' : leavingNotice(session));
      if (!isHint && (entry.typed || !known.notice) && isLearning(session, settings)) {
        view.drawMessage(lessonLine(entry, settings.holds, quickKeys), Colour.Black, Colour.Sky);
        return;
      }
      known.prompt = known.prompt || fitting(screen, known.notice || promptOf(session, settings.holds), width - 2);
      view.drawMessage(known.prompt, isHint || known.notice ? Colour.Honey : screen.muted);
    },
  };
  return view;
}
