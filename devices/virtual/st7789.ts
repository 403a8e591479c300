import type { ScreenWiring } from '../boards/board.ts';
import { GlassLettering } from './lettering.ts';

export const enum Command {
  SWRESET = 0x01,
  SLPIN = 0x10,
  SLPOUT = 0x11,
  INVOFF = 0x20,
  INVON = 0x21,
  DISPOFF = 0x28,
  DISPON = 0x29,
  CASET = 0x2a,
  RASET = 0x2b,
  RAMWR = 0x2c,
  MADCTL = 0x36,
  COLMOD = 0x3a,
  RAMWRC = 0x3c,
}

const RAM_WIDTH = 320;
const RAM_HEIGHT = 240;
/** MADCTL's mirror, swap and colour-order bits. The others only change the order of refresh. */
const MADCTL_MASK = 0xe8;
/** Upright, then turned over. */
const LANDSCAPE = [0x60, 0xa0];
const PORTRAIT = [0x00, 0xc0];
const SIXTEEN_BITS = 5;
const COMMAND_PAUSE_MS = 5;
const SLEEP_PAUSE_MS = 120;

type Milestone = 'reset' | 'SLPIN' | 'SLPOUT';

/** An ST7789 behind its glass, in 16-bit colour. */
export class St7789 {
  readonly width: number;
  readonly height: number;
  /** The characters on the glass. Only the mock runtime tells what it draws. */
  readonly lettering: GlassLettering;
  bytesSent = 0;
  pixelsOffGlass = 0;
  /** Device times at which a pixel changed; NaN before any did. Assign NaN to start a measurement. */
  firstPixelAt = NaN;
  lastPixelAt = NaN;
  /** What the driver did against the datasheet, each told once. */
  readonly violations: string[] = [];
  awake = false;
  on = false;
  /** MADCTL is 0xB0 rather than 0x70; in portrait, 0xC0 rather than 0. */
  turned = false;

  readonly #now: () => number;
  readonly #glass: Uint16Array;
  readonly #lastAt: Record<Milestone, number> = { reset: -Infinity, SLPIN: -Infinity, SLPOUT: -Infinity };
  readonly #portrait: boolean;
  #inverted = false;
  #oriented = false;
  #sixteenBits = false;
  #command = 0;
  #parameters = 0;
  #parameterCount = 0;
  #left = 0;
  #right = RAM_WIDTH - 1;
  #top = 0;
  #bottom = RAM_HEIGHT - 1;
  #x = 0;
  #y = 0;
  #glassLeft = 0;
  #glassTop = 0;
  readonly #pixel = new Uint8Array(2);

  constructor(
    { width, height, portrait = false }: Pick<ScreenWiring, 'width' | 'height' | 'portrait'>,
    now: () => number,
  ) {
    this.#portrait = portrait;
    this.width = width;
    this.height = height;
    this.#now = now;
    this.lettering = new GlassLettering(height);
    this.#glass = new Uint16Array(width * height);
  }

  /** RGB565 rows as a player sees them who holds the picture upright, the backlight aside. */
  pixels(): Uint16Array {
    if (!this.awake || !this.on) return new Uint16Array(this.#glass.length);
    // This glass shows true colour only with the controller's inversion on.
    return this.#inverted ? this.#glass.slice() : this.#glass.map((colour) => ~colour);
  }

  /** The reset pin was released. */
  hardReset(): void {
    this.#oriented = this.#sixteenBits = false;
    this.#reset();
  }

  /** Takes `bytes` from the wire, `count` times over. `isData` is the level of the DC pin. */
  receive(bytes: Uint8Array, isData: boolean, count = 1): void {
    if (isData && this.#takesPixels && this.#parameterCount === 0 && bytes.length % 2 === 0) {
      this.bytesSent += bytes.length * count;
      const top = this.#y - this.#glassTop;
      this.#paint(bytes, (bytes.length / 2) * count);
      this.lettering.place(bytes, this.#left - this.#glassLeft, top, this.#right - this.#left + 1);
      return;
    }
    for (let pass = 0; pass < count; pass++) for (const byte of bytes) this.receiveByte(byte, isData);
  }

  receiveByte(byte: number, isData: boolean): void {
    this.bytesSent++;
    if (!isData) this.#begin(byte);
    else if (!this.#takesPixels) this.#takeParameter(byte);
    else {
      this.#pixel[this.#parameterCount] = byte;
      this.#parameterCount ^= 1;
      if (this.#parameterCount === 0) this.#paint(this.#pixel, 1);
    }
  }

  get #takesPixels(): boolean {
    return this.#command === Command.RAMWR || this.#command === Command.RAMWRC;
  }

  #begin(command: number): void {
    this.#command = command;
    this.#parameters = this.#parameterCount = 0;
    this.#checkPauses(command);
    switch (command) {
      case Command.SWRESET:
        this.#reset();
        break;
      case Command.SLPIN:
      case Command.SLPOUT:
        this.awake = command === Command.SLPOUT;
        this.#lastAt[this.awake ? 'SLPOUT' : 'SLPIN'] = this.#now();
        break;
      case Command.INVOFF:
      case Command.INVON:
        this.#inverted = command === Command.INVON;
        break;
      case Command.DISPOFF:
      case Command.DISPON:
        this.on = command === Command.DISPON;
        break;
      case Command.RAMWR:
        this.#x = this.#left;
        this.#y = this.#top;
        if (!this.#oriented) this.#violate(`RAMWR without a ${this.#portrait ? 'portrait' : 'landscape'} MADCTL`);
        if (!this.#sixteenBits) this.#violate('RAMWR without a 16-bit COLMOD');
        if (this.#left > this.#right || this.#top > this.#bottom) this.#violate('RAMWR into a backward window');
    }
  }

  #reset(): void {
    this.awake = this.on = this.#inverted = false;
    this.#lastAt.reset = this.#now();
  }

  #checkPauses(command: number): void {
    const { reset, SLPIN, SLPOUT } = this.#lastAt;
    const now = this.#now();
    if (now - Math.max(reset, SLPIN, SLPOUT) >= SLEEP_PAUSE_MS) return;
    const requirePause = (what: string, since: Milestone, ms: number): void => {
      if (now - this.#lastAt[since] < ms) this.#violate(`${what} within ${ms} ms of ${since}`);
    };
    for (const since of ['reset', 'SLPIN', 'SLPOUT'] as const) requirePause('a command', since, COMMAND_PAUSE_MS);
    if (command === Command.SLPIN) requirePause('SLPIN', 'SLPOUT', SLEEP_PAUSE_MS);
    if (command === Command.SLPOUT) {
      requirePause('SLPOUT', 'reset', SLEEP_PAUSE_MS);
      requirePause('SLPOUT', 'SLPIN', SLEEP_PAUSE_MS);
    }
  }

  #violate(rule: string): void {
    if (!this.violations.includes(rule)) this.violations.push(rule);
  }

  #takeParameter(byte: number): void {
    this.#parameters = (this.#parameters << 8) | byte;
    const count = ++this.#parameterCount;
    if (this.#command === Command.MADCTL && count === 1) this.#orient(byte & MADCTL_MASK);
    else if (this.#command === Command.COLMOD && count === 1) this.#sixteenBits = (byte & 7) === SIXTEEN_BITS;
    else if (this.#command === Command.CASET && count === 4) {
      this.#left = this.#parameters >>> 16;
      this.#right = this.#parameters & 0xffff;
    } else if (this.#command === Command.RASET && count === 4) {
      this.#top = this.#parameters >>> 16;
      this.#bottom = this.#parameters & 0xffff;
    }
  }

  #orient(madctl: number): void {
    const [upright, over] = this.#portrait ? PORTRAIT : LANDSCAPE;
    const turned = madctl === over;
    this.#oriented = turned || madctl === upright;
    // What is on the glass stays there, so it is upside down to a player who turns the handheld over.
    if (turned !== this.turned) this.#glass.reverse();
    this.turned = turned;
    // Square glass sits at one end of the controller's RAM, and other glass in its middle.
    const spareColumns = RAM_WIDTH - this.width;
    const spareRows = RAM_HEIGHT - this.height;
    if (this.width === this.height) this.#glassLeft = turned ? spareColumns : 0;
    else this.#glassLeft = spareColumns >> 1;
    this.#glassTop = (turned ? spareRows : spareRows + 1) >> 1;
    if (this.#portrait) [this.#glassLeft, this.#glassTop] = [this.#glassTop, this.#glassLeft];
  }

  /** Writes `count` pixels a row at a time, going round `bytes` as often as it takes. */
  #paint(bytes: Uint8Array, count: number): void {
    const { width, height } = this;
    const glass = this.#glass;
    let source = 0;
    let changed = 0;
    for (let remaining = count; remaining > 0; ) {
      const run = Math.max(1, Math.min(remaining, this.#right - this.#x + 1));
      const x = this.#x - this.#glassLeft;
      const y = this.#y - this.#glassTop;
      const from = Math.max(x, 0);
      const visible = y >= 0 && y < height ? Math.max(0, Math.min(x + run, width) - from) : 0;
      let read = (source + (from - x) * 2) % bytes.length;
      for (let at = y * width + from, end = at + visible; at < end; at++) {
        const colour = (bytes[read] << 8) | bytes[read + 1];
        changed |= glass[at] ^ colour;
        glass[at] = colour;
        read += 2;
        if (read === bytes.length) read = 0;
      }
      if (visible) this.lettering.erase(y, from, from + visible);
      this.pixelsOffGlass += run - visible;
      source = (source + run * 2) % bytes.length;
      remaining -= run;
      this.#x += run;
      if (this.#x > this.#right) {
        this.#x = this.#left;
        this.#y = this.#y < this.#bottom ? this.#y + 1 : this.#top;
      }
    }
    if (!changed) return;
    this.lastPixelAt = this.#now();
    if (Number.isNaN(this.firstPixelAt)) this.firstPixelAt = this.lastPixelAt;
  }
}
