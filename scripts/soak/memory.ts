import type { Emulator } from '../../devices/emulator/emulator.ts';
import { call } from '../../devices/virtual/handheld.ts';
import type { KeyName } from '../../devices/virtual/wiring.ts';
import { packFile } from '../../src/languages.ts';
import { createRandom } from '../../src/random.ts';
import type { Settings } from '../../src/shell/settings/settings.ts';
import { largestPack } from '../build/packs.ts';
import { MENU_STEPS } from '../pictures/bee-tour.ts';
import { WORDLE_STEPS } from '../pictures/tour.ts';
import { largestBees, largestWordle } from './large-saves.ts';
import { withProbe } from './probe.ts';
import { savesOn } from './save-area.ts';
import { emulator, pick, requireSound, type Setup, start } from './setup.ts';

/** What every screen must leave free, with the largest saves. */
export const LEAST_FREE_HEAP = 38.8 * 1024;
/** The REPL needs this much of the C heap for a long line. */
const LEAST_STACK_GAP = 4096;
const PAINT = 0xa5;
/** Long enough for the work that a game puts off, and for the shell to tidy the heap. */
const SETTLE_MS = 2000;
const TAP_MS = 100;
const PROMPT_MS = 10;
const PARSE_AHEAD_MS = 700;
const RECOUNT_MS = 3000;

/** Starts a board whose RAM is painted, so that what was never written can be told afterwards. */
async function startPainted(setup: Setup, records: string[] = []): Promise<Emulator> {
  const handheld = await emulator(setup);
  savesOn(handheld.flash).replace(records);
  handheld.ram.fill(PAINT);
  start(handheld);
  return handheld;
}

/** The least room that there has been between the C heap and the stack. Nothing stops them from meeting. */
function stackRoom({ ram }: Emulator): number {
  let longest = 0;
  for (let at = 0, run = 0; at < ram.length; at++) {
    run = ram[at] === PAINT ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  if (longest < LEAST_STACK_GAP) throw new Error(`The stack came within ${longest} bytes of the C heap`);
  return longest;
}

function freeHeap(handheld: Emulator): number {
  handheld.evaluate('0');
  handheld.run(SETTLE_MS);
  handheld.sendSerial(Buffer.from('.gc\r'));
  handheld.run(2000, () => handheld.console.includes('.gc\n> '));
  handheld.run(PROMPT_MS);
  const { heapTotal, heapUsed } = handheld.evaluate<Record<string, number>>('process.memoryUsage()');
  requireSound(handheld);
  handheld.console = '';
  return heapTotal - heapUsed;
}

export interface Room {
  /** Free bytes of the JavaScript heap after a collection, at each screen. */
  free: Record<string, number>;
  stackRoom: number;
}

function tap(handheld: Emulator, key: KeyName): void {
  for (const isDown of [true, false]) {
    handheld.key(key, isDown);
    handheld.run(TAP_MS);
  }
}

/** Each step is a screen's name and what leads to it: REPL calls, or a button's letter. */
function visit(handheld: Emulator, steps: Record<string, string[]>): Room {
  const free: Room['free'] = {};
  for (const [name, calls] of Object.entries(steps)) {
    try {
      for (const line of calls)
        line.length > 1 ? handheld.evaluate(`hivecade.${line}`) : tap(handheld, line as KeyName);
      free[name] = freeHeap(handheld);
    } catch (error) {
      throw new Error(`${handheld.board.id}, ${name}, after ${JSON.stringify(free)}: ${error}`);
    }
  }
  const tight = Object.entries(free).filter(([, bytes]) => bytes < LEAST_FREE_HEAP);
  if (tight.length) throw new Error(`Too little heap is free: ${tight.join('; ')}`);
  return { free, stackRoom: stackRoom(handheld) };
}

export async function largestBeeRoom(setup: Setup): Promise<Room> {
  const { records, lastWord } = largestBees(setup.parts);
  // As after an update of the word list, which makes the resumed Bee count its words again.
  const stale = records.map((record) => record.replace(/"stamp":\d+/, '"stamp":0'));
  const handheld = await startPainted(setup, stale);
  handheld.run(RECOUNT_MS);
  const fromMenu = (steps: number): string[] => [
    "open('bee')",
    'pause()',
    ...Array(steps).fill("press('x')"),
    "press('b')",
  ];
  const room = visit(handheld, {
    resumed: [],
    words: ["hold('y')"],
    meaning: ["hold('b')", "press('b')"],
    ...Object.fromEntries(Object.entries(MENU_STEPS).map(([name, steps]) => [name, fromMenu(steps)])),
    'a word': ["press('b')"],
    clue: ["press('a')"],
    won: [`guess('${lastWord}')`],
    'its answers': fromMenu(MENU_STEPS.answers),
    'new Bee': ["open('bee','new')"],
  });
  if (!savesOn(handheld.flash).texts().join().includes(` ${lastWord} "`))
    throw new Error('The last word was not saved');
  return room;
}

export async function fullSnakeRoom(setup: Setup): Promise<Room> {
  const handheld = await startPainted(
    await withProbe(setup, 'src/games/snake/round.lazy.ts', 'full-snake-probe.lazy.ts'),
  );
  const room = visit(handheld, { 'full board': ["open('snake')", "press('b')"] });
  if (call<{ length: number }>(handheld, 'status').length < 341) throw new Error('The snake does not fill the board');
  return room;
}

/** `withBees` puts the largest saves in the heap too. */
export async function largestLanguageRoom(setup: Setup, withBees: boolean): Promise<Room> {
  const { code, bytes } = largestPack();
  const bees = largestBees(setup.parts).records.map((record) => record.replace(/\|1\|(?=\d+\/)/, '|0|'));
  const handheld = await startPainted(setup, [`settings|1|0||{"language":"${code}"}`, ...(withBees ? bees : [])]);
  handheld.putFile(`/${packFile(code)}`, bytes);
  const toLanguages = ['pause()', ...Array(WORDLE_STEPS.language).fill("press('x')"), "press('b')"];
  const room = visit(handheld, {
    open: ["open('wordle',1)"],
    typed: Array(5).fill("press('b')"),
    languages: toLanguages,
    English: ["press('a')", "press('b')"],
    'and back': [...toLanguages, "press('a')", "press('b')"],
    guessed: ["hold('b')"],
  });
  const { language, guesses } = call<{ language: string; guesses: unknown[] }>(handheld, 'status');
  if (language !== code || !guesses.length) throw new Error(`No guess was played in ${code}`);
  return room;
}

/** With the largest saves, through every game and on into the first ones, as each leaves its names in the heap for good. */
export async function everyGameRoom(setup: Setup, look: Partial<Settings> = {}): Promise<Room> {
  const { code, bytes } = largestPack();
  const settings = `settings|1|0||${JSON.stringify({ ...look, language: code })}`;
  const handheld = await startPainted(setup, [
    settings,
    ...largestBees(setup.parts).records,
    ...largestWordle(code, bytes),
  ]);
  handheld.putFile(`/${packFile(code)}`, bytes);
  const arcade = ['pong', 'snake', 'memory', 'invaders'].flatMap((game) => [
    [`${game}'s title`, [`open('${game}')`]],
    // The REPL's own code would count against a round, which never rests to let it go.
    [game, ['b']],
    [`${game} paused`, ['pause()']],
  ]);
  const steps = {
    ...Object.fromEntries(arcade),
    settings: ["open('settings')"],
    words: ["open('bee')", "hold('y')"],
    hints: ["press('b')"],
    'Bee paused': ["open('bee')", 'pause()'],
    Wordle: ["open('wordle')"],
    'Wordle paused': ['pause()'],
    won: ["press('y')", "hold('b')", "press('y')"],
    'won and paused': ['pause()'],
    statistics: ["press('x')", "press('b')"],
    review: ["open('wordle')", "press('a')"],
    'review paused': ['pause()'],
    ...Object.fromEntries(arcade.map(([name, calls]) => [`${name}, at the end`, calls])),
    'Bee paused, at the end': ["open('bee')", 'pause()'],
  };
  const room = visit(handheld, steps);
  if (!savesOn(handheld.flash).texts().join().includes('"played":1')) throw new Error('The Wordle was not finished');
  return room;
}

export interface Churn {
  opens: number;
  /** Free bytes at the launcher, once every game has been open, and at the end. */
  freeBefore: number;
  freeAfter: number;
  stackRoom: number;
}

/** Opens a game, presses B in it and leaves it, in a random order. No collection is forced on the way. */
export async function churn(setup: Setup, opens: number, games: string[]): Promise<Churn> {
  const handheld = await startPainted(setup);
  const random = createRandom(setup.seed);
  function play(game: string): void {
    call(handheld, 'open', game);
    handheld.run(20);
    call(handheld, 'press', 'b');
  }
  function freeAtLauncher(): number {
    // The launcher parses the game under its cursor, so that must be the same one each time.
    call(handheld, 'open', 'settings');
    call(handheld, 'open', 'launcher');
    handheld.run(PARSE_AHEAD_MS);
    return freeHeap(handheld);
  }
  games.forEach(play);
  const freeBefore = freeAtLauncher();
  for (let count = 0, game = ''; count < opens; count++) {
    game = pick(
      random,
      games.filter((other) => other !== game),
    );
    play(game);
  }
  return { opens, freeBefore, freeAfter: freeAtLauncher(), stackRoom: stackRoom(handheld) };
}
