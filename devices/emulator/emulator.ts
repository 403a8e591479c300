import type { Board } from '../boards/board.ts';
import { PROMPT_END } from '../installer/link.ts';
import { seededEntropy } from '../virtual/entropy.ts';
import { FLASH_BYTES, FlashChip, KALUMA_OFFSET, SECTOR_BYTES } from '../virtual/flash-chip.ts';
import { DEFAULT_BATTERY_VOLTS, type Handheld, type HandheldOptions } from '../virtual/handheld.ts';
import type { St7789 } from '../virtual/st7789.ts';
import {
  backlightLevel,
  batteryReading,
  type KeyName,
  keyPin,
  keyPins,
  type LedColour,
  ledColour,
} from '../virtual/wiring.ts';
import { Circuit } from './circuit.ts';
import { skipIdlePasses } from './idle-skip.ts';
import { linesToEvaluate, parseReply, plainText } from './repl-text.ts';
import { loadImage, readRuntimeFiles } from './runtime-files.ts';

export interface EmulatorOptions extends HandheldOptions {
  /** Jumps over the main loop's idle passes. Much quicker, but times become up to a millisecond late. */
  skipIdle?: boolean;
}

/** Kaluma starts the program only if this pin is high. */
const RUN_PROGRAM_PIN = 22;
const FIRST_ADC_PIN = 26;
const SLICE_MS = 0.5;
const REPLY_LIMIT_MS = 60_000;

/** The real Kaluma runtime on an emulated RP2040. Its times are the device's, and repeat exactly. */
export class Emulator implements Handheld {
  readonly board: Board;
  readonly flash = new FlashChip();
  batteryVolts = DEFAULT_BATTERY_VOLTS;
  /** Hears every byte that the device sends over USB. */
  onSerial?: (bytes: Uint8Array) => void;
  /** How often the watchdog has restarted the chip. USB drops each time, with what was not yet sent. */
  restarts = 0;
  onRestart?: () => void;
  /** When Enter was pressed on the last line that `evaluate` or `reload` typed. */
  enteredAt = NaN;
  readonly #bootrom: Uint32Array;
  readonly #entropy: () => number;
  readonly #skipIdle: boolean;
  readonly #inputs = new Map<number, boolean>();
  readonly #decoder = new TextDecoder();
  #circuit: Circuit;
  #usbPower = true;
  #received = '';

  constructor({ board, program, seed = 1, skipIdle = false }: EmulatorOptions) {
    const { firmware, bootrom } = readRuntimeFiles();
    this.board = board;
    this.#bootrom = bootrom;
    this.#entropy = seededEntropy(seed);
    this.#skipIdle = skipIdle;
    loadImage(this.flash.bytes, firmware);
    if (program) this.flashProgram(program);
    for (const pin of [RUN_PROGRAM_PIN, ...Object.values(keyPins(board))]) this.#inputs.set(pin, true);
    this.#circuit = this.#powerOn();
    this.usbPower = true;
  }

  get now(): number {
    return this.#circuit.now;
  }

  get console(): string {
    return plainText(this.#received);
  }

  set console(text: string) {
    this.#received = text;
  }

  get panel(): St7789 {
    return this.#circuit.panel;
  }

  /** Replaced at every power-on. */
  get ram(): Uint8Array {
    return this.#circuit.chip.sram;
  }

  get led(): LedColour {
    return ledColour(this.board, (pin) => this.#circuit.levelOf(pin));
  }

  get backlight(): number {
    return backlightLevel(this.board, (pin) => this.#circuit.levelOf(pin));
  }

  get tone(): number {
    return this.board.buzzer === undefined ? 0 : this.#circuit.hertzOf(this.board.buzzer);
  }

  get dormant(): boolean {
    return this.#circuit.dormancy.asleep;
  }

  get usbPower(): boolean {
    return this.#usbPower;
  }

  set usbPower(present: boolean) {
    this.#usbPower = present;
    if (this.board.battery) this.#setInput(this.board.battery.usb, present);
  }

  run(ms: number, until?: () => boolean): boolean {
    this.flash.requirePower();
    const { battery } = this.board;
    if (battery)
      this.#circuit.chip.adc.channelValues[battery.sense - FIRST_ADC_PIN] = batteryReading(this.batteryVolts);
    // The margin keeps rounding from leaving a remainder too small to add to the clock.
    for (let left = ms; left > 1e-6; ) {
      const before = this.now;
      this.#circuit.advance(Math.min(SLICE_MS, left));
      left -= this.now - before;
      if (this.#circuit.watchdogFired) this.#restart();
      if (until?.()) return true;
    }
    return false;
  }

  key(name: KeyName, down: boolean): void {
    this.#setInput(keyPin(this.board, name), !down);
  }

  /** Queues bytes for the USB console. They go out while `run` runs. */
  sendSerial(bytes: Uint8Array): void {
    this.#circuit.sendSerial(bytes);
  }

  evaluate<Value = unknown>(expression: string): Value {
    const replies = linesToEvaluate(expression).map((line) => this.#enter(line));
    return JSON.parse(replies.at(-1) as string).value;
  }

  reboot(): void {
    this.#circuit = this.#powerOn();
  }

  reload(): void {
    this.#enter('.load');
  }

  flashProgram(file: Uint8Array): void {
    this.flash.storeProgram(file);
  }

  /** Puts bytes past the end of real flash until the next reboot, and returns their sector for Kaluma's `Flash`. */
  extendFlash(bytes: Uint8Array): number {
    this.#circuit.chip.flash.set(bytes, FLASH_BYTES);
    return (FLASH_BYTES - KALUMA_OFFSET) / SECTOR_BYTES;
  }

  /** The runtime copies the file from flash, which is far quicker than typing it. */
  putFile(path: string, bytes: Uint8Array): void {
    this.evaluate(
      `((fs,source)=>{const file=fs.open(${JSON.stringify(path)},'w'),piece=new Uint8Array(1024);` +
        `try{for(let at=0;at<${bytes.length};at+=1024){source.read(0,piece,at);` +
        `fs.write(file,piece,0,Math.min(1024,${bytes.length}-at))}}finally{fs.close(file)}})` +
        `(require('fs'),new(require('flash').Flash)(${this.extendFlash(bytes)},1))`,
    );
  }

  #restart(): void {
    this.restarts++;
    this.reboot();
    this.onRestart?.();
  }

  #powerOn(): Circuit {
    this.flash.powered = true;
    const circuit = new Circuit(this.board, this.#bootrom, this.flash, this.#entropy, (bytes) => {
      this.#received += this.#decoder.decode(bytes, { stream: true });
      this.onSerial?.(bytes);
    });
    for (const [pin, high] of this.#inputs) circuit.setInput(pin, high);
    if (this.#skipIdle) skipIdlePasses(circuit.chip);
    return circuit;
  }

  #setInput(pin: number, high: boolean): void {
    if (this.#inputs.get(pin) === high) return;
    this.#inputs.set(pin, high);
    this.#circuit.setInput(pin, high);
  }

  /** Types a line and waits for the next prompt, keeping the exchange out of `console`. */
  #enter(line: string): string | undefined {
    if (this.dormant) throw new Error('The REPL does not answer while the chip is dormant');
    const earlier = this.#received;
    this.#received = '';
    const { restarts } = this;
    const type = (text: string, answered: () => boolean): boolean => {
      this.sendSerial(Buffer.from(text));
      if (!this.run(REPLY_LIMIT_MS, () => this.restarts > restarts || answered()))
        throw new Error(`The REPL did not answer: ${line}`);
      return this.restarts === restarts;
    };
    try {
      const isTyped = type(line, () => isSubsequence(line, this.#received));
      this.enteredAt = this.now;
      // The firmware restarts only between lines, so this one has not run.
      if (!isTyped || !type('\r', () => this.#received.includes(PROMPT_END))) return this.#enter(line);
      const { printed, value, error } = parseReply(line, this.#received);
      this.#received = printed;
      if (error !== undefined) throw new Error(error);
      return value;
    } finally {
      this.#received = earlier + this.#received;
    }
  }
}

/** The program's own output may fall in the middle of a line's echo. */
function isSubsequence(wanted: string, text: string): boolean {
  let found = 0;
  for (const char of text) if (char === wanted[found]) found++;
  return found === wanted.length;
}
