import { todaysDate } from '../../src/daily/local-date.ts';
import { framed } from '../flash-image/records.ts';
import { Place } from '../kaluma/records.ts';
import { MockHandheld } from '../mock-runtime/mock-handheld.ts';
import { SECTOR_BYTES } from '../virtual/flash-chip.ts';
import { call } from '../virtual/handheld.ts';
import type { KeyName } from '../virtual/wiring.ts';
import type { Firmware } from './firmware.ts';
import { SaveKeeper, saveSectors } from './save-keeper.ts';
import { recordsIn } from './save-sectors.ts';
import { MEANINGS_PACK } from './site.ts';
import type { GameStatus } from './status.ts';

/** A pin that is free on every board, and shares its PWM slice with no light. */
const LENT_BUZZER = 0;
/** What a plain Pico on USB reads, so that no battery gauge shows. */
const USB_VOLTS = 4.7;
/** The firmware takes one edge in 10 ms, and a browser may report two in no time. */
const EDGE_MS = 12;
/** After a longer gap, as in a hidden tab, the handheld goes on from where it was. */
const LONGEST_STEP_MS = 100;

function putPack(handheld: MockHandheld, path: string, bytes: Uint8Array): void {
  if (path !== MEANINGS_PACK) handheld.putFile(path, bytes);
  else handheld.flash.bytes.set(framed(bytes), Place.Meanings * SECTOR_BYTES);
}

/** The mock runtime on the page: it keeps pace with real time, and its saves are kept. */
export class Session {
  /** Counts what the player does. */
  actions = 0;
  /** The player last typed, as against pressing a button. */
  isTyping = false;
  #firmware: Firmware;
  #handheld: MockHandheld;
  readonly #files: Map<string, Uint8Array>;
  readonly #keeper = new SaveKeeper();
  /** The keys that are down, by the finger or computer key that holds each. */
  readonly #holders = new Map<string, KeyName>();
  #owedMs = 0;

  constructor(firmware: Firmware, files: Map<string, Uint8Array>) {
    this.#firmware = firmware;
    this.#files = new Map(files);
    this.#handheld = this.#build();
    this.#keeper.loadInto(this.#handheld.flash);
  }

  /** For looking at. Whatever runs code goes through `use`. */
  get handheld(): MockHandheld {
    return this.#handheld;
  }

  get firmware(): Firmware {
    return this.#firmware;
  }

  /** False while another tab has newer saves. */
  get running(): boolean {
    return !this.#keeper.isBehind;
  }

  /** Whether the program runs, which it does not after `.reset`. */
  get hasProgram(): boolean {
    return this.#handheld.evaluate("'hivecade' in globalThis");
  }

  /** Reading this is not play: it wakes nothing, and does not make this the tab that saves. */
  get status(): GameStatus {
    return this.#handheld.evaluate('globalThis.hivecade?.status() ?? {}');
  }

  /** Every save, the last written first. */
  get records(): string[] {
    return recordsIn(this.#keeper.latestSectors(this.#handheld.flash));
  }

  get hasTurn(): boolean {
    return this.#keeper.hasTurn && this.running;
  }

  /** Why progress is not being kept, or nothing. */
  get trouble(): string {
    return this.#keeper.trouble;
  }

  install(firmware: Firmware): void {
    const { flash } = this.#handheld;
    this.#holders.clear();
    this.#firmware = firmware;
    this.#handheld = this.#build();
    this.#keeper.carry(flash, this.#handheld.flash);
  }

  addFile(path: string, bytes: Uint8Array): void {
    this.#files.set(path, bytes);
    putPack(this.#handheld, path, bytes);
  }

  /** Restarts from the stored saves if another tab has changed them. An arcade round, which would be lost, goes first. */
  catchUp(): void {
    if (!this.#keeper.checkIfBehind()) return;
    const { game, stage } = this.status;
    if (!(game && stage === 'play' && this.#keeper.detach(game))) this.#restart();
  }

  /** Opens a game, with the newest saves of every tab. */
  open(game: string, argument?: string): void {
    this.#leaveRound();
    this.call('open', game, argument);
  }

  /** Replaces every save, also those that could not be read. */
  restore(records: string[]): void {
    this.#leaveRound();
    this.call('restore', records);
    this.overwriteStored();
  }

  /** Stores this tab's saves, even over some that could not be read. */
  overwriteStored(): void {
    this.use(({ flash }) => this.#keeper.overwrite(flash));
  }

  /** Acts for the player, which makes this the tab that saves. */
  use<Result>(action: (handheld: MockHandheld) => Result): Result {
    this.catchUp();
    this.#keeper.takeTurn();
    this.actions++;
    this.#tellDate();
    try {
      return action(this.#handheld);
    } finally {
      this.#keep();
    }
  }

  /** Calls a function of the firmware's `hivecade` object. */
  call<Result>(name: string, ...values: unknown[]): Result {
    return this.use((handheld) => {
      if (!this.hasProgram) throw new Error('The program is stopped. Press Power cycle, or type .load in the console.');
      return call<Result>(handheld, name, ...values);
    });
  }

  type(text: string): void {
    this.isTyping = true;
    this.call('type', text);
  }

  /** Returns whether the screen was dim or dark. */
  wake(): boolean {
    const glow = (): number => this.#handheld.backlight + Number(this.#handheld.panel.awake);
    const before = glow();
    this.call('type', '');
    return glow() > before;
  }

  /** A throwaway handheld with the same saves, to look into a game without leaving the open one. */
  copy(): MockHandheld {
    const copy = this.#build();
    saveSectors(copy.flash).set(this.#keeper.latestSectors(this.#handheld.flash));
    return copy;
  }

  /** Offers the browser once more what it refused. */
  retryStoring(): void {
    if (this.trouble) this.#keeper.store(this.#handheld.flash);
  }

  advance(realMs: number): void {
    if (!this.running) return;
    this.#owedMs = Math.max(-LONGEST_STEP_MS, Math.min(LONGEST_STEP_MS, this.#owedMs + realMs));
    if (this.#owedMs > 0) this.#run(this.#owedMs);
  }

  get isAnyKeyHeld(): boolean {
    return this.#holders.size > 0;
  }

  isHeld(key: KeyName): boolean {
    return [...this.#holders.values()].includes(key);
  }

  press(holder: string, key: KeyName): void {
    if (this.#holders.get(holder) === key) return;
    this.release(holder);
    this.isTyping = false;
    this.use(() => {
      this.#holders.set(holder, key);
      this.#sendEdge(key);
    });
  }

  release(holder: string): void {
    const key = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (key) this.#sendEdge(key);
  }

  releaseAll(): void {
    for (const holder of this.#holders.keys()) this.release(holder);
  }

  #sendEdge(key: KeyName): void {
    this.#handheld.key(key, this.isHeld(key));
    if (this.running) this.#run(EDGE_MS);
  }

  #run(ms: number): void {
    this.#owedMs -= ms;
    this.#handheld.run(ms);
    this.#keep();
  }

  #keep(): void {
    this.#keeper.keep(this.#handheld.flash);
    const { detached } = this.#keeper;
    const game = detached && this.status.game;
    if (!game || game === detached.game) return;
    // The arcade game has been left, and any other needs what the other tabs have saved.
    this.#restart();
    call(this.#handheld, 'open', game);
  }

  /** Once for each start and each day, so that another day that she has chosen stays chosen. */
  #tellDate(): void {
    const date = JSON.stringify(todaysDate());
    // A clock that is far out gives a date that the firmware refuses. Today then asks for one, as on a handheld.
    this.#handheld.evaluate(`(() => {
      try { if (globalThis.pageDate !== ${date}) hivecade.today(globalThis.pageDate = ${date}); } catch {}
    })()`);
  }

  #leaveRound(): void {
    this.catchUp();
    if (this.#keeper.detached) this.#restart();
  }

  #restart(): void {
    this.#keeper.loadInto(this.#handheld.flash);
    this.#handheld.reboot();
  }

  #build(): MockHandheld {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const handheld = new MockHandheld({ ...this.#firmware, seed, lentBuzzer: LENT_BUZZER });
    handheld.batteryVolts = USB_VOLTS;
    for (const [path, bytes] of this.#files) putPack(handheld, path, bytes);
    return handheld;
  }
}
