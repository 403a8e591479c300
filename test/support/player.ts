import { roleOf } from '../../devices/boards/controls.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { call } from '../../devices/virtual/handheld.ts';
import { readPhrases } from '../../devices/virtual/phrases.ts';
import { keyPins } from '../../devices/virtual/wiring.ts';
import { Sign } from '../../src/draw/characters.ts';
import { DISPLAY_PACK, firmwareFor, packFor } from './firmware.ts';
import { findText } from './glass.ts';

/** Longer than the debounce, and far shorter than a hold. */
const EDGE_MS = 25;
const HOLD_MS = 560;
const BOOT_MS = 1500;

const keysIn = (names) => names.split(' ').filter(Boolean);

/** Uses a handheld as a person does: by its keys, its console and its glass. */
export class Player {
  constructor(handheld) {
    this.handheld = handheld;
  }

  call(method, ...values) {
    return call(this.handheld, method, ...values);
  }

  get status() {
    return this.call('status');
  }

  wait(ms) {
    this.handheld.run(ms);
    return this;
  }

  open(...values) {
    this.call('open', ...values);
    return this.wait(50);
  }

  /** Keeps keys down together, such as `'y b'`. */
  hold(names, ms = HOLD_MS) {
    for (const key of keysIn(names)) this.handheld.key(key, true);
    this.wait(ms);
    for (const key of keysIn(names)) this.handheld.key(key, false);
    return this.wait(EDGE_MS);
  }

  /** Taps keys in turn, such as `'a a b'`. */
  tap(names) {
    for (const key of keysIn(names)) this.hold(key, EDGE_MS);
    return this;
  }

  /** The keys that have these roles, such as `'y b'`, on this board and this way up. */
  keysFor(roles) {
    const { board, panel } = this.handheld;
    const isTurned = panel.turned !== board.screen.turned;
    return keysIn(roles)
      .map((role) => Object.keys(keyPins(board)).find((key) => roleOf(key, board, isTurned) === role))
      .join(' ');
  }

  pause() {
    return this.hold(this.keysFor('y b'));
  }

  /** Moves a menu's pointer to the item with this label. */
  pointAt(label) {
    for (let moves = 0; moves < 30; moves++, this.tap(this.keysFor('a'))) {
      const phrases = readPhrases(this.handheld.panel);
      const pointer = phrases.findIndex(({ text, ground }) => text === Sign.Right && !ground);
      if (pointer >= 0 && phrases[pointer + 1]?.text === label) return this;
    }
    throw new Error(`There is no "${label}" to choose in: ${this.text}`);
  }

  /** Chooses menu items by their labels, one after another. */
  choose(...labels) {
    for (const label of labels) this.pointAt(label).tap(this.keysFor('b'));
    return this;
  }

  /** All that is written on a mock runtime's glass, in reading order. */
  get text() {
    return readPhrases(this.handheld.panel)
      .map(({ text }) => text)
      .join(' ');
  }

  reboot() {
    this.handheld.reboot();
    return this.wait(BOOT_MS);
  }

  install(code, bytes = packFor(code)) {
    this.handheld.putFile(`/wordle-${code}.pack`, bytes);
    return this;
  }

  /** Replaces every save with these settings, and shows the launcher. */
  startWith(settings) {
    this.call('restore', [`settings|1|0||${JSON.stringify(settings)}`]);
    return this;
  }

  get picture() {
    return this.handheld.panel.pixels();
  }

  /** Where a text stands on the glass, whole, with its colours; or undefined. */
  find(text, area) {
    return findText(this.picture, this.handheld.panel.width, text, area);
  }

  /** Such as `'red+green'`, or `''` when it is dark. */
  get led() {
    const { led } = this.handheld;
    return ['red', 'green', 'blue'].filter((channel) => led[channel] > 0).join('+');
  }
}

/** A freshly flashed handheld at its launcher. Pass `Kind: Emulator` for the real runtime; the rest are its options. */
export async function switchOn(board = DISPLAY_PACK, { Kind = MockHandheld, ...options } = {}) {
  const { file } = await firmwareFor(board);
  const player = new Player(new Kind({ board, program: file, ...options })).wait(BOOT_MS);
  // The first start asks for the size of the text.
  return player.tap('b').wait(200);
}
