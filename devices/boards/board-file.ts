import { type Literal, type Property, parseExpressionAt } from 'acorn';
import { simple } from 'acorn-walk';
import * as v from 'valibot';
import { refusal } from '../../src/refusal.ts';
import type { Board } from './board.ts';
import { BOARDS } from './boards.ts';
import { pinFaults, SPI_PINS } from './pin-rules.ts';

export const MAX_BOARD_FILE_BYTES = 16 * 1024;
const MAX_FAULTS_SHOWN = 6;

const mustBe =
  (wanted: string) =>
  ({ received }: v.BaseIssue<unknown>): string =>
    `must be ${wanted}, not ${received.slice(0, 40)}`;

/** Unlike `strictObject`, this names every stray field and not only the first. */
function group<Entries extends v.ObjectEntries>(entries: Entries) {
  const stray = v.never(`is no field here (the fields are ${Object.keys(entries).join(', ')})`);
  const object = v.objectWithRest(entries, stray, (issue) =>
    issue.expected === 'Object' ? mustBe('an object')(issue) : 'is missing',
  );
  return object as unknown as v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}

const text = (pattern: RegExp, wanted: string): v.GenericSchema<string> =>
  v.pipe(v.string(mustBe(wanted)), v.regex(pattern, mustBe(wanted)));

const pin = v.picklist([...Array(30).keys()], mustBe('a GP number from 0 to 29'));
const pixels = v.number(mustBe('a number'));

const BoardFile = group({
  id: v.nullish(text(/^[a-z0-9][a-z0-9.-]{0,31}$/, 'up to 32 small letters, digits, dots and dashes')),
  name: v.nullish(text(/^.{0,100}$/su, 'text of up to 100 characters')),
  screen: group({
    width: pixels,
    height: pixels,
    spi: v.nullish(v.picklist([0, 1], mustBe('0 or 1'))),
    sck: pin,
    mosi: pin,
    dc: pin,
    cs: pin,
    reset: v.nullish(pin),
    backlight: v.nullish(pin),
    turned: v.nullish(v.boolean(mustBe('true or false'))),
  }),
  buttons: group({ a: pin, b: pin, x: pin, y: pin }),
  layout: v.nullish(v.picklist(['corners', 'column'], mustBe('"corners" or "column"'))),
  joystick: v.nullish(group({ up: pin, down: pin, left: pin, right: pin, press: pin })),
  led: v.nullish(
    group({ red: pin, green: pin, blue: pin, litWhen: v.picklist(['low', 'high'], mustBe('"low" or "high"')) }),
  ),
  buzzer: v.nullish(pin),
  battery: v.nullish(group({ sense: pin, usb: pin })),
});

function refuse(faults: string[]): Error {
  const more = faults.length > MAX_FAULTS_SHOWN ? [`and ${faults.length - MAX_FAULTS_SHOWN} more`] : [];
  return refusal(`${[...faults.slice(0, MAX_FAULTS_SHOWN), ...more].join('; ')}.`);
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const lineOf = (_: string, at: string): string => `on line ${json.slice(0, Number(at)).split('\n').length}`;
    const reason = (error as Error).message.replace(/(?:in JSON )?at position (\d+).*/, lineOf);
    throw refusal(`This is not valid JSON: ${reason.replace(/\s+/g, ' ')}.`);
  }
}

/** `JSON.parse` would keep the last and say nothing. */
function repeatedFields(json: string): string[] {
  const repeated: string[] = [];
  try {
    simple(parseExpressionAt(json, 0, { ecmaVersion: 2020 }), {
      ObjectExpression({ properties }) {
        const names = properties.map((property) => ((property as Property).key as Literal).value as string);
        repeated.push(...names.filter((name, index) => names.indexOf(name) < index));
      },
    });
  } catch {
    // The text is valid JSON, so only the stack can have failed.
    return ['The file is nested too deeply'];
  }
  return [...new Set(repeated)].map((name) => `${name} is given twice`);
}

const sizeOf = ({ width, height }: { width: number; height: number }): string => `${width}x${height}`;

/** A file's name as an id, kept apart from the built-in ones so that an update never takes it for one of them. */
function idFrom(fileName: string): string {
  const id = (fileName.toLowerCase().match(/[a-z0-9]+/g) ?? ['board']).join('-').slice(0, 29);
  return BOARDS.some((board) => board.id === id) ? `my-${id}` : id;
}

/** Reads a board file. What it leaves out follows the built-in board with the same screen. */
export function parseBoardFile(json: string, fileName: string): Board {
  const result = v.safeParse(BoardFile, parseJson(json));
  if (!result.success) {
    throw refuse(result.issues.map((issue) => `${v.getDotPath(issue)?.slice(0, 60) ?? 'The file'} ${issue.message}`));
  }
  const file = result.output;
  const size = sizeOf(file.screen);
  const model = BOARDS.find(({ screen }) => sizeOf(screen) === size);
  if (!model) {
    const sizes = new Set(BOARDS.map(({ screen }) => sizeOf(screen)));
    throw refuse([`screen is ${size}, but the sizes are ${[...sizes].join(', ')}`]);
  }
  const id = file.id ?? idFrom(fileName);
  const board: Board = {
    id,
    name: file.name?.replace(/[\p{Cc}\s]+/gu, ' ').trim() || id,
    screen: {
      ...file.screen,
      spi: file.screen.spi ?? Number(SPI_PINS[1].sck.includes(file.screen.sck)),
      reset: file.screen.reset ?? undefined,
      backlight: file.screen.backlight ?? undefined,
      turned: file.screen.turned ?? model.screen.turned,
    },
    buttons: file.buttons,
    layout: file.layout ?? model.layout,
    joystick: file.joystick ?? undefined,
    led: file.led ?? undefined,
    buzzer: file.buzzer ?? undefined,
    battery: file.battery ?? undefined,
  };
  const faults = [...repeatedFields(json), ...pinFaults(board)];
  if (board.layout !== model.layout) faults.push(`layout must be "${model.layout}" on a ${size} screen`);
  if (BOARDS.some((builtIn) => builtIn.id === id)) faults.push(`id "${id}" belongs to a built-in board`);
  if (faults.length) throw refuse(faults);
  return board;
}
