import type { Board } from '../boards/board.ts';
import { splitProgram } from '../flash-image/overflow.ts';
import { OVERFLOW_FILE } from '../kaluma/overflow-format.ts';
import { seededEntropy } from '../virtual/entropy.ts';
import { ERASED, FlashChip, PROGRAM_OFFSET } from '../virtual/flash-chip.ts';
import { DEFAULT_BATTERY_VOLTS, type Handheld, type HandheldOptions } from '../virtual/handheld.ts';
import type { St7789 } from '../virtual/st7789.ts';
import { backlightLevel, batteryReading, type KeyName, keyPin, type LedColour, ledColour } from '../virtual/wiring.ts';
import { createFileSystem, type Files } from './file-system.ts';
import { createGlobals } from './globals.ts';
import { Hardware } from './hardware.ts';
import { createModules } from './modules.ts';
import { printValue } from './print-value.ts';
import { Realm } from './realm.ts';
import { runCommand } from './repl-commands.ts';
import { Timers } from './timers.ts';

/** So little that the shell lets go of all the code that it can, but not so little that it restarts. */
export const TIGHT_HEAP = 40_000;

export interface MockOptions extends HandheldOptions {
  /** A pin to offer as `board.BUZZER`, on a board that has no buzzer of its own. */
  lentBuzzer?: number;
  /** The bytes that the runtime always reports as free, such as `TIGHT_HEAP`. By default, the whole heap. */
  freeHeap?: number;
}

/** Kaluma's API in plain TypeScript, on a virtual clock: quick, but blind to the device's speed and heap. */
export class MockHandheld implements Handheld {
  readonly board: Board;
  readonly flash = new FlashChip();
  console = '';
  batteryVolts = DEFAULT_BATTERY_VOLTS;
  readonly #files: Files = new Map();
  readonly #heldPins = new Map<number, 'low' | 'high' | 'free'>();
  readonly #entropy: () => number;
  readonly #lentBuzzer?: number;
  readonly #freeHeap?: number;
  #hardware: Hardware;
  #timers = new Timers();
  #realm?: Realm;
  #usbPower = true;

  constructor({ board, program, seed = 1, lentBuzzer, freeHeap }: MockOptions) {
    this.board = board;
    this.#entropy = seededEntropy(seed);
    this.#lentBuzzer = lentBuzzer;
    this.#freeHeap = freeHeap;
    this.#hardware = new Hardware(board);
    this.usbPower = true;
    if (program) this.flashProgram(program);
  }

  get now(): number {
    return this.#hardware.now;
  }

  get panel(): St7789 {
    return this.#hardware.panel;
  }

  get led(): LedColour {
    return ledColour(this.board, (pin) => this.#hardware.levelOf(pin));
  }

  get backlight(): number {
    return backlightLevel(this.board, (pin) => this.#hardware.levelOf(pin));
  }

  get tone(): number {
    const buzzer = this.board.buzzer ?? this.#lentBuzzer;
    return buzzer === undefined ? 0 : this.#hardware.pins.hertzOf(buzzer);
  }

  get dormant(): boolean {
    return this.#hardware.dormant;
  }

  get usbPower(): boolean {
    return this.#usbPower;
  }

  set usbPower(present: boolean) {
    this.#usbPower = present;
    if (this.board.battery) this.#hold(this.board.battery.usb, present ? 'high' : 'low');
  }

  run(ms: number, until?: () => boolean): boolean {
    this.#started();
    const hardware = this.#hardware;
    const end = hardware.micros + hardware.sleptMicros + Math.round(ms * 1000);
    for (let left = end - hardware.micros - hardware.sleptMicros; left > 0; ) {
      const step = Math.min(left, 1000 - (hardware.micros % 1000));
      if (this.dormant) hardware.sleptMicros += step;
      else {
        hardware.micros += step;
        if (hardware.micros % 1000 === 0) this.#timers.fire(hardware.micros / 1000, this.#report);
        this.flash.requirePower();
      }
      if (until?.()) return true;
      left = end - hardware.micros - hardware.sleptMicros;
      if (hardware.watchdogArmed) return this.run(left / 1000, until);
    }
    return false;
  }

  key(name: KeyName, down: boolean): void {
    this.#hold(keyPin(this.board, name), down ? 'low' : 'free');
  }

  evaluate<Value = unknown>(expression: string): Value {
    const json = this.#onRepl((realm) => realm.evaluate(`JSON.stringify({value:(${expression})})`));
    return JSON.parse(json as string).value;
  }

  /** Runs a line as if a person had typed it on the REPL, printing its value or its error. */
  enter(line: string): void {
    try {
      if (!line.startsWith('.')) this.#print(printValue(this.#onRepl((realm) => realm.runLine(line))));
      else
        runCommand(line, {
          load: () => this.reload(),
          reset: () => this.#resetRuntime(),
          print: (text) => this.#print(text),
        });
    } catch (error) {
      this.#print(error instanceof Error ? error.message : String(error));
    }
  }

  reboot(): void {
    this.flash.powered = true;
    this.#hardware = new Hardware(this.board);
    this.#realm = undefined;
    for (const [pin, level] of this.#heldPins) this.#hardware.hold(pin, level);
  }

  reload(): void {
    this.#started();
    this.#load();
  }

  flashProgram(program: Uint8Array): void {
    const { file, overflow } = splitProgram(program);
    this.flash.storeProgram(file);
    if (overflow) this.#files.set(OVERFLOW_FILE, overflow);
  }

  putFile(path: string, bytes: Uint8Array): void {
    const fs = createFileSystem(this.#files, this.flash);
    const file = fs.open(path, 'w');
    fs.write(file, Uint8Array.from(bytes));
    fs.close(file);
  }

  #hold(pin: number, level: 'low' | 'high' | 'free'): void {
    this.#heldPins.set(pin, level);
    this.#hardware.hold(pin, level);
  }

  #onRepl(run: (realm: Realm) => unknown): unknown {
    const realm = this.#started();
    if (this.dormant) throw new Error('The REPL does not answer while the chip is dormant');
    try {
      return run(realm);
    } catch (error) {
      throw new Error(String(error), { cause: error });
    } finally {
      this.flash.requirePower();
    }
  }

  #started(): Realm {
    this.flash.requirePower();
    const realm = this.#realm ?? this.#load();
    if (!this.#hardware.watchdogArmed) return realm;
    this.reboot();
    return this.#started();
  }

  #load(): Realm {
    const area = this.flash.bytes.subarray(PROGRAM_OFFSET);
    const source = area[0] === ERASED ? '' : new TextDecoder().decode(area.subarray(0, area.indexOf(0)));
    let realm = this.#resetRuntime();
    try {
      realm.runProgram(source);
    } catch (error) {
      this.#report(error);
      realm = this.#resetRuntime();
    }
    this.flash.requirePower();
    return realm;
  }

  #resetRuntime(): Realm {
    const hardware = this.#hardware;
    hardware.pio.catchUp();
    hardware.pins.release();
    hardware.watchResetPin();
    this.#timers = new Timers();
    this.#realm = new Realm(
      createGlobals({
        hardware,
        modules: createModules(hardware, this.flash, this.#files),
        timers: this.#timers,
        buzzer: this.#lentBuzzer,
        freeHeap: this.#freeHeap,
        entropy: this.#entropy,
        adcReading: (pin) => (pin === this.board.battery?.sense ? batteryReading(this.batteryVolts) : 0),
        print: (text) => this.#print(text),
      }),
    );
    return this.#realm;
  }

  #print(text: string): void {
    if (this.flash.powered && !this.#hardware.watchdogArmed) this.console += `${text}\n`;
  }

  readonly #report = (error: unknown): void => this.#print(String(error));
}
