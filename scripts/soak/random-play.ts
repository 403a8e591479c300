import { roleOf } from '../../devices/boards/controls.ts';
import { call, type Handheld } from '../../devices/virtual/handheld.ts';
import { type KeyName, keyPins } from '../../devices/virtual/wiring.ts';
import { Day, dateText } from '../../src/daily/dates.ts';
import { packFile } from '../../src/languages.ts';
import { createRandom, type Random } from '../../src/random.ts';
import { buildPack } from '../build/packs.ts';
import { readDictionary } from '../root.ts';
import { ProgressLedger, type Status } from './progress-ledger.ts';
import { randomKeys, randomSettings, send } from './random-keys.ts';
import { mock, pick, replaceSettings, requireSound, type Setup, start } from './setup.ts';

const EVENTS_PER_VISIT = 250;
const TAP_MS = 25;
const PAUSE_MS = 500;
/** Longer than the longest hold time, and its repeats. */
const LONG_PRESS_MS = 2500;
const DEEPEST_DIALOG = 8;

export interface PlayFigures {
  events: number;
  longPresses: number;
  /** Each with keys down. */
  powerOns: number;
  confirmations: number;
  /** Times that a Bee's finds, a Wordle's guesses or a best score were found still there. */
  checks: number;
}

const statusOf = (handheld: Handheld): Status => call(handheld, 'status');
const keysOf = ({ board }: Handheld): KeyName[] => Object.keys(keyPins(board)) as KeyName[];

function push(handheld: Handheld, keys: KeyName[], ms = TAP_MS): void {
  for (const down of [true, false]) {
    for (const key of keys) handheld.key(key, down);
    handheld.run(down ? ms : TAP_MS);
  }
}

/** Throws unless keys alone lead to a launcher that answers them. */
function requireWayOut(handheld: Handheld): void {
  const { board, panel } = handheld;
  const keyFor = (...roles: KeyName[]): KeyName =>
    keysOf(handheld).find((key) => roles.includes(roleOf(key, board, panel.turned !== board.screen.turned))) as KeyName;
  const [back, choose, next] = [keyFor('y'), keyFor('b'), keyFor('a', 'right')];
  const isOut = (): boolean => statusOf(handheld).game === 'launcher';
  handheld.run(TAP_MS);
  for (let depth = 0; depth < DEEPEST_DIALOG && statusOf(handheld).dialog; depth++) push(handheld, [back]);
  for (const keys of [[back, choose], [next], [next], [choose]])
    if (!isOut()) push(handheld, keys, keys.length > 1 ? PAUSE_MS : TAP_MS);
  const before = panel.lastPixelAt;
  push(handheld, [back]);
  if (!isOut() || panel.lastPixelAt === before) throw new Error(`Stuck in ${statusOf(handheld).game}`);
}

/** Throws unless a start with keys down ends as one without does. `twin` has made that one. */
function powerOnWithKeys(handheld: Handheld, keys: KeyName[], twin: Handheld): void {
  const keyOf = (record: string): string => record.split('|')[0];
  // A start may deal a first puzzle, which differs each time.
  const saved = call<string[]>(handheld, 'saves').map(keyOf);
  const outcome = (started: Handheld): string => {
    const { game, dialog } = statusOf(started);
    return JSON.stringify([
      game,
      dialog,
      call<string[]>(started, 'saves').filter((record) => saved.includes(keyOf(record))),
    ]);
  };
  handheld.reboot();
  push(handheld, keys, LONG_PRESS_MS);
  twin.run(LONG_PRESS_MS + TAP_MS);
  const [got, wanted] = [handheld, twin].map(outcome);
  if (got !== wanted) throw new Error(`With ${keys} down, power-on gave ${got} and not ${wanted}`);
}

/** Random keys seldom spell a word, so each word game is given a few to lose. */
function playSomeWords(handheld: Handheld, random: Random, lists: Map<string, string[]>): void {
  const { game, letters, language } = statusOf(handheld);
  const path = letters ? 'bee/required.txt' : `wordle/${language}/answers.txt`;
  if (game !== 'bee' && game !== 'wordle') return;
  if (!lists.has(path)) lists.set(path, readDictionary(path).split('\n'));
  const fits = new RegExp(letters ? `^(?=.*${letters[0]})[${letters}]+$` : '^.{5}$');
  const words = lists.get(path)?.filter((word) => fits.test(word)) ?? [];
  for (let count = 1 + random.below(3); count && words.length; count--) call(handheld, 'guess', pick(random, words));
  // This one waits for the keys to enter it.
  if (words.length && random.below(2)) call(handheld, 'type', pick(random, words));
}

/** The Bee is often another one, so that the shelf fills. */
function openSomePuzzle(handheld: Handheld, game: string, random: Random): void {
  const puzzles = [[], ['new'], [dateText(Day.Launch + random.below(60))]];
  call(handheld, 'open', game, ...(game === 'bee' ? pick(random, puzzles) : []));
}

/**
 * Plays each game in turn on the mock runtime, under random settings, with long presses and restarts with keys down.
 * Throws on a fault, and when a find, guess or best score goes without a confirmed question.
 */
export async function playAtRandom(
  setup: Setup,
  events: number,
  games: string[],
  packs: string[],
  eventsPerVisit = EVENTS_PER_VISIT,
): Promise<PlayFigures> {
  const [handheld, spare] = [await mock(setup), await mock(setup)];
  const random = createRandom(setup.seed);
  const ledger = new ProgressLedger();
  const lists = new Map<string, string[]>();
  const figures = { events: 0, longPresses: 0, powerOns: 0, confirmations: 0 };
  for (const code of packs) {
    const pack = buildPack(code);
    for (const each of [handheld, spare]) each.putFile(`/${packFile(code)}`, pack);
  }

  /** What the player would find if the power went now. */
  function twin(): Handheld {
    spare.flash.bytes.set(handheld.flash.bytes);
    spare.reboot();
    start(spare);
    return spare;
  }

  function playKeys(): void {
    let status = statusOf(handheld);
    for (const event of randomKeys(setup.board, random, eventsPerVisit)) {
      const [wasAsked, { writes }] = [status.question, handheld.flash];
      const isLong = event.down && !random.below(24);
      send(handheld, event, () => handheld.run(0.1 + random.below(8) / 10));
      handheld.run(isLong ? LONG_PRESS_MS : random.below(16) ? 1 + random.below(50) : random.below(1200));
      status = statusOf(handheld);
      const isConfirmed = wasAsked && !status.question && handheld.flash.writes !== writes;
      // As a question comes up all must still be there, so that only its answer is excused.
      if (isConfirmed || (status.question && !wasAsked)) ledger.audit(twin(), isConfirmed);
      ledger.observe(status);
      figures.events++;
      figures.longPresses += +isLong;
      figures.confirmations += isConfirmed ? 1 : 0;
    }
  }

  start(handheld);
  for (let visit = 0; figures.events < events; visit++) {
    try {
      replaceSettings(handheld, randomSettings(random, ['en', ...packs]));
      openSomePuzzle(handheld, games[visit % games.length], random);
      playSomeWords(handheld, random, lists);
      ledger.observe(statusOf(handheld));
      playKeys();
      requireSound(handheld);
      if (random.below(2)) {
        powerOnWithKeys(handheld, [pick(random, keysOf(handheld)), pick(random, keysOf(handheld))], twin());
        figures.powerOns++;
      }
      requireWayOut(handheld);
      ledger.audit(twin());
    } catch (error) {
      throw new Error(`${setup.board.id}, seed ${setup.seed}, after ${figures.events} events: ${error}`);
    }
  }
  return { ...figures, checks: ledger.checks };
}
