import { Colour, Light } from '../../../draw/colours.ts';
import { TICKS_PER_SECOND } from '../../../shell/game.ts';
import { t } from '../../../text.ts';
import { type Outcome, Verdict } from '../rules/guess.ts';
import { inFull, rankName, verdictText } from '../text.ts';
import type { Play } from './play.ts';

const MESSAGE_TICKS = 4 * TICKS_PER_SECOND;
const LIGHT_MS = 1200;

/** The messages that stand for a while in the prompt's place, with their light and sound. */
export interface Messages {
  /** Until the one that is shown goes, or 0. */
  ticks: number;
  /** A rank that has been reached, and is told once the word's own message has been read. */
  newRank: number;
  /** Returns the verdict in words. */
  tell(outcome: Outcome): string;
  say(wordings: string, colour: number, ground?: number): void;
  /** Call it when `ticks` runs out. */
  end(): void;
}

function signalOf({ verdict, points }: Outcome): [colour: number, light: Light, hertz: number] {
  if (verdict === Verdict.Found) return [Colour.Green, Light.Green, 880];
  if (verdict === Verdict.Bonus) return [Colour.Sky, Light.Cyan, 988];
  if (points) return [Colour.Honey, verdict === Verdict.Buzzword ? Light.Magenta : Light.Yellow, 1319];
  return verdict === Verdict.AlreadyFound ? [Colour.White, Light.Blue, 440] : [Colour.Red, Light.Red, 220];
}

export function createMessages({ host, view, session }: Play): Messages {
  const messages: Messages = {
    ticks: 0,
    newRank: 0,
    say(wordings: string, colour: number, ground?: number): void {
      view.drawMessage(wordings, colour, ground);
      messages.ticks = MESSAGE_TICKS;
    },
    tell(outcome: Outcome): string {
      const wordings = verdictText(outcome);
      const signal = signalOf(outcome);
      messages.say(wordings, signal[0]);
      host.light(signal[1], LIGHT_MS);
      host.beep(signal[2], 120);
      if (messages.newRank) messages.ticks = TICKS_PER_SECOND;
      return inFull(wordings);
    },
    end(): void {
      const rank = messages.newRank;
      messages.newRank = 0;
      if (!rank || rank !== session.bee.rank) {
        view.drawPrompt();
        return;
      }
      const name = rankName(rank);
      messages.say(t`New rank: ${name}!\n${name}!`, Colour.Black, Colour.Honey);
      host.light(Light.White, LIGHT_MS);
      host.beep(1568, 200);
      messages.ticks = 2 * TICKS_PER_SECOND;
    },
  };
  return messages;
}
