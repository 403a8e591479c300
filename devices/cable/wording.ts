import { messageOf } from '../browser/notices.ts';
import { type Reason, reasonOf } from '../installer/failure.ts';

export interface Message {
  title: string;
  lines: string[];
  /** The cure is a file from the set-up page. */
  offersSetUp?: boolean;
}

const NOTHING_CHANGED = 'Nothing was changed.';

const BY_REASON: Record<Reason, Message> = {
  'none-chosen': {
    title: 'No handheld was chosen',
    lines: [
      'If the list was empty, switch the handheld on and try another cable: some cables only charge.',
      'A new board is not in the list until it has been set up.',
    ],
    offersSetUp: true,
  },
  forbidden: {
    title: 'This browser may not use the cable',
    lines: ['Its settings block "serial ports" for this site. Allow them, and connect again.'],
    offersSetUp: true,
  },
  busy: {
    title: 'The handheld is busy',
    lines: [
      `Another tab or program may be using it. Close that, or unplug the handheld and plug it in again. ${NOTHING_CHANGED}`,
      'On Linux, your account must also be in the group "dialout".',
    ],
  },
  lost: {
    title: 'The handheld stopped answering',
    lines: ['Your saved games are safe.', 'Check the cable, switch the handheld off and on, and connect again.'],
  },
  'no-kaluma': {
    title: 'This does not seem to be a Hivecade',
    lines: [
      `It did not answer as one does. ${NOTHING_CHANGED}`,
      'If it is yours, switch it off and on, and connect again. A new board must be set up first.',
    ],
    offersSetUp: true,
  },
  'wrong-kaluma': {
    title: 'This board is not set up for Hivecade',
    lines: [`It has another version of Kaluma, which runs the games. ${NOTHING_CHANGED}`],
    offersSetUp: true,
  },
  'newer-release': {
    title: 'The handheld is newer than this page',
    lines: [
      `So this page leaves it alone. ${NOTHING_CHANGED}`,
      'Reload the page. If that does not help, use the site that the handheld was last updated from.',
    ],
  },
  'older-release': {
    title: 'Update the handheld first',
    lines: [`Its version is too old to take these games. ${NOTHING_CHANGED}`],
  },
  'no-room': {
    title: 'There is not enough room',
    lines: [`Untick a language or a list, and try again. ${NOTHING_CHANGED}`],
  },
  'no-saves': { title: 'Nothing is saved yet', lines: ['The handheld has no saved games.'] },
  spoilt: {
    title: 'Something was garbled on the way',
    lines: ['Your saved games are safe. Try again, with another cable if it happens twice.'],
  },
  'needs-power-cycle': { title: 'Nearly done', lines: ['Switch the handheld off and on to finish.'] },
  'did-not-start': {
    title: 'The games did not start',
    lines: ['Your saved games are safe. Switch the handheld off and on, connect, and update it again.'],
  },
};

/** An error in words for someone who has never seen a terminal. */
export function explain(error: unknown): Message {
  const reason = reasonOf(error);
  return reason ? BY_REASON[reason] : { title: 'That did not work', lines: [messageOf(error)] };
}
