import type { Board } from './board.ts';

/** Kaluma takes fewer than the chip offers. Indexed by bus. */
export const SPI_PINS = [
  { sck: [2, 6, 18], mosi: [3, 7, 19] },
  { sck: [10, 14], mosi: [11, 15] },
];
const RECOVERY_PIN = 22;
const ADC_PINS = [26, 27, 28, 29];
/** These reach no header, and Kaluma has no PWM on most. Two serve the battery gauge. */
const INTERNAL_PINS = new Map([
  [23, undefined],
  [24, 'battery.usb'],
  [25, undefined],
  [29, 'battery.sense'],
]);

/** A field of the board file, and its pin. */
type Use = [field: string, pin: number];

const pwmChannel = (pin: number): number => pin % 16;
const pwmSlice = (pin: number): number => pwmChannel(pin) >> 1;
const either = (pins: number[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(pins.map((pin) => `GP${pin}`));

function usesOf({ screen, buttons, joystick, led, battery, buzzer }: Board): Use[] {
  const { sck, mosi, dc, cs, reset, backlight } = screen;
  const groups = { screen: { sck, mosi, dc, cs, reset, backlight }, buttons, joystick, led, battery };
  return Object.entries(groups)
    .flatMap(([group, pins]) => Object.entries(pins ?? {}).map(([name, pin]) => [`${group}.${name}`, pin]))
    .concat([['buzzer', buzzer]])
    .filter((use): use is Use => typeof use[1] === 'number');
}

function faultAlone([field, pin]: Use, bus: number): string | undefined {
  const start = `${field} is GP${pin}`;
  if (pin === RECOVERY_PIN) return `${start}, which must stay free: grounding it is how a board is recovered`;
  if (field === 'screen.sck' || field === 'screen.mosi') {
    const pins = SPI_PINS[bus][field === 'screen.sck' ? 'sck' : 'mosi'];
    return pins.includes(pin) ? undefined : `${start}, but on SPI ${bus} it must be ${either(pins)}`;
  }
  if (field === 'battery.sense' && !ADC_PINS.includes(pin)) {
    return `${start}, which cannot measure a voltage: use ${either(ADC_PINS)}`;
  }
  if (INTERNAL_PINS.has(pin) && INTERNAL_PINS.get(pin) !== field) return `${start}, which is wired inside the Pico`;
  return undefined;
}

function faultTogether([field, pin]: Use, [otherField, otherPin]: Use): string | undefined {
  if (pin === otherPin) return `${field} and ${otherField} are both GP${pin}`;
  const fields = [field, otherField];
  if (!fields.every((name) => /^(led\.|buzzer|screen\.backlight)/.test(name))) return undefined;
  const both = `${field} (GP${pin}) and ${otherField} (GP${otherPin})`;
  if (pwmChannel(pin) === pwmChannel(otherPin)) return `${both} share a PWM channel, so one would copy the other`;
  if (fields.includes('buzzer') && pwmSlice(pin) === pwmSlice(otherPin)) {
    return `${both} share a PWM slice, so each beep would put the light out`;
  }
  return undefined;
}

/** Every reason why the pins cannot do their jobs. A pin that must move anyway is not blamed for clashes too. */
export function pinFaults(board: Board): string[] {
  const uses = usesOf(board);
  const alone = uses.map((use) => faultAlone(use, board.screen.spi));
  const sound = uses.filter((_, index) => !alone[index]);
  const together = sound.flatMap((use, index) => sound.slice(index + 1).map((other) => faultTogether(use, other)));
  return [...alone, ...together].filter((fault) => fault !== undefined);
}
