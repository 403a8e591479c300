import { isRefusal, refusal } from '../../src/refusal.ts';
import { Signal } from '../agents/protocol.ts';
import { checkRuntime, KALUMA_URL, type Runtime } from '../flash-image/runtime.ts';
import { failure } from './failure.ts';
import { isLost, type Link, listenToText, lostBoard, PROMPT_END, REPLY_LIMIT_MS } from './link.ts';

const GREETING_LIMIT_MS = 2000;
const WAKE_UP_MS = 300;
const CTRL_C = '\x03';
const REPLY_END = '\x04';
/**
 * The first try also ends a transfer whose cable was pulled, as it holds an "a". Ctrl+C stops a program that never
 * yields, and must come before the board's USB buffer is full.
 */
const WAKE_UPS = ['', CTRL_C, '', '', ''];
/** The firmware logs this between two lines when its heap runs low, and reads no more until it has restarted. */
const RESTART_NOTICE = '\r\x1b[0mhivecade: restarting';
/** A link that outlives the restart gives no other sign of it. */
const RESTART_MS = 3000;
const MAX_RESTARTS = 3;
const RECENT_TIMERS = 200;
const BOOTSEL = 'copy it onto the disk that appears when the board is plugged in with BOOTSEL held';

export const AGENTS = ['contents', 'files', 'saves'] as const;
export type AgentName = (typeof AGENTS)[number];

/** What the installer needs of its own release. The command builds the agents, and a page downloads them. */
export interface Kit {
  version: string;
  agentCode(agent: AgentName): Promise<string>;
}

/** Kaluma's REPL, as a program talks to it. */
export class BoardConsole {
  readonly link: Link;
  readonly kit: Kit;
  /** What the board has sent since the last line was typed. */
  heard = '';
  /** Called once the board is back from restarting itself. */
  onRestart?: () => void;
  #restarting = false;

  constructor(link: Link, kit: Kit) {
    this.link = link;
    this.kit = kit;
    let recent = '';
    listenToText(link, (text) => {
      this.heard += text;
      recent = recent.slice(1 - RESTART_NOTICE.length) + text;
      this.#restarting ||= recent.includes(RESTART_NOTICE);
    });
  }

  /** Does `work` again if the board restarts itself instead of answering. After a pulled cable, nothing is repeated. */
  async acrossRestarts<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let restarts = 0; ; restarts++) {
      try {
        if (restarts) {
          await this.link.reconnect();
          // Ctrl+C would stop a program that is still starting.
          await this.#greet(['', '', ''], REPLY_LIMIT_MS / 3);
          await this.#command('.echo on');
          this.#restarting = false;
          this.onRestart?.();
        }
        return await work();
      } catch (error) {
        if (!isLost(error as Error) || !this.#restarting || restarts === MAX_RESTARTS) throw error;
      }
    }
  }

  /** Gets the board's attention, whatever it was doing, and asks what it runs. */
  greet(): Promise<Runtime> {
    return this.acrossRestarts(() => this.#greet(WAKE_UPS, GREETING_LIMIT_MS));
  }

  async #greet(wakeUps: string[], limitMs: number): Promise<Runtime> {
    // A slow board may answer an earlier try, and that will do.
    const { line, reply } = this.#question('{version:process.version,board:board.name}');
    for (const wakeUp of wakeUps) {
      this.link.send(wakeUp);
      if (wakeUp) await this.link.wait(WAKE_UP_MS, () => false);
      this.link.send(`\r${line}\r`);
      if (await this.link.wait(limitMs, () => !!reply())) return this.#valueOf(reply());
    }
    throw failure(
      'no-kaluma',
      `Kaluma does not answer on ${this.link.name}. If the board has none, download ${KALUMA_URL} and ${BOOTSEL}. ` +
        'If a program has hung it, join GP22 to ground, switch it off and on, and try again.',
    );
  }

  /**
   * The value of `expression`, by way of JSON. It must fit on a line, and holds only our own code: the board keeps
   * every literal until it restarts, so data goes in `pieces`, each sent when the board asks for it.
   */
  evaluate<Value>(expression: string, pieces?: string[], onPiece?: (sent: number) => void): Promise<Value> {
    return this.acrossRestarts(() => this.#evaluate(expression, pieces, onPiece));
  }

  async #evaluate<Value>(expression: string, pieces: string[] = [], onPiece?: (sent: number) => void): Promise<Value> {
    const { line, reply } = this.#question(expression);
    this.link.send(`${line}\r`);
    for (const [index, piece] of pieces.entries()) {
      await this.#until(() => this.heard.includes(Signal.Ready) || !!reply());
      if (reply()) break;
      this.heard = '';
      this.link.send(piece);
      onPiece?.(index + 1);
    }
    await this.#until(() => !!reply() && this.heard.includes(PROMPT_END, this.heard.indexOf(REPLY_END)));
    return this.#valueOf(reply());
  }

  /** Types a line as a person would, and returns the board's output up to its next prompt. The line runs exactly once. */
  type(line: string): Promise<string> {
    const echo = `${line}\r`;
    // The prompt that follows a restart is no answer, unless the line was echoed first.
    const answerStart = (): number => {
      const prompt = this.heard.indexOf(PROMPT_END);
      const answeredFirst = prompt >= 0 && prompt < this.heard.indexOf(RESTART_NOTICE);
      return this.#restarting && !answeredFirst ? this.heard.indexOf(echo) : 0;
    };
    const answerEnd = (): number => (answerStart() < 0 ? -1 : this.heard.indexOf(PROMPT_END, answerStart()));
    return this.acrossRestarts(async () => {
      this.heard = '';
      this.link.send(`${line}\r`);
      await this.#until(() => answerEnd() >= 0 || answerStart() < 0);
      await this.#until(() => answerStart() >= 0, RESTART_MS);
      await this.#until(() => answerEnd() >= 0);
      const [start, end] = [answerStart(), answerEnd()];
      this.#restarting = this.heard.includes(RESTART_NOTICE, end);
      return this.heard.slice(start, end + PROMPT_END.length);
    });
  }

  /** Brings back the prompt, which an interrupted `kaluma put` leaves off, and waits for any late answers. */
  settle(): Promise<void> {
    return this.acrossRestarts(() => this.#command('.echo on'));
  }

  /** Stops the program and empties the heap. */
  async stop(): Promise<void> {
    await this.#restart('.reset');
  }

  /** Starts the program in flash afresh after `work`, even a refused one. `heard` then has what it printed. */
  async thenStart<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = await work().catch(async (error) => {
      if (isRefusal(error) && !isLost(error)) await this.#restart('.load');
      throw error;
    });
    await this.#restart('.load');
    return result;
  }

  /** Whatever a running timer refers to in the C heap is lost at a restart, until the power is cycled. */
  #restart(command: string): Promise<void> {
    return this.acrossRestarts(async () => {
      await this.#evaluate(
        `(last=>{for(let id=last;id>=0&&id>last-${RECENT_TIMERS};id--)clearInterval(id)})(setInterval(()=>{},1e3))`,
      );
      await this.#command(command);
    });
  }

  /** A question follows the command, as its answer cannot be mistaken for an earlier prompt. */
  async #command(command: string): Promise<void> {
    this.link.send(`${command}\r`);
    await this.#evaluate('0');
  }

  /** The tag tells this reply from older ones. The echo shows the marks around it as escapes, so it cannot match. */
  #question(expression: string): { line: string; reply(): string | undefined } {
    const tag = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');
    this.heard = '';
    return {
      line:
        `console.log('\\x02${tag}'+JSON.stringify((()=>{try{return{value:(${expression})}}` +
        `catch(e){return{error:String(e.message||e)}}})())+'\\x04')`,
      reply: () => new RegExp(`\x02${tag}(.*?)${REPLY_END}`, 's').exec(this.heard)?.[1],
    };
  }

  #valueOf<Value>(reply = ''): Value {
    const { value, error } = JSON.parse(reply);
    if (error !== undefined) throw refusal(`The board says: ${error}`);
    return value;
  }

  async #until(done: () => boolean, ms = REPLY_LIMIT_MS): Promise<void> {
    if (!(await this.link.wait(ms, done))) throw lostBoard(this.link.name);
  }
}

/** The console of a board whose runtime suits Hivecade. */
export async function connectWith(link: Link, kit: Kit): Promise<BoardConsole> {
  const board = new BoardConsole(link, kit);
  const runtime = await board.greet();
  try {
    checkRuntime(runtime, `The board on ${link.name}`, BOOTSEL);
  } catch (error) {
    throw failure('wrong-kaluma', (error as Error).message);
  }
  await board.settle();
  return board;
}
