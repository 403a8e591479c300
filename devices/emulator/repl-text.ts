import { stripVTControlCharacters } from 'node:util';
import { PROMPT_END } from '../installer/link.ts';

const ESC = '\x1b';
const PROMPT_START = `${ESC}[0m\r${ESC}7`;
const STRING_START = `${ESC}[93m'`;
const STRING_END = `'${ESC}[0m\r\n`;
const ERROR_START = `${ESC}[31m`;

/** The REPL's line buffer holds 1,023 bytes. */
const LINE_LENGTH = 1000;
/** Short enough to fit on a line when every character is escaped. */
const PIECE_LENGTH = 150;

export function plainText(raw: string): string {
  return stripVTControlCharacters(raw.replaceAll(`${ESC}7`, '').replaceAll(`${ESC}8`, '')).replaceAll('\r', '');
}

/** REPL lines that each yield a string. The last yields the JSON of `{ value: expression }`. */
export function linesToEvaluate(expression: string): string[] {
  const line = `JSON.stringify({value:(${expression})})`;
  if (line.length <= LINE_LENGTH && /^[ -~]*$/.test(line)) return [line];
  const lines = ["globalThis.$source=''"];
  for (let at = 0; at < line.length; at += PIECE_LENGTH) {
    lines.push(`$source+=${asciiLiteral(line.slice(at, at + PIECE_LENGTH))},''`);
  }
  return [...lines, '(0,eval)([$source,delete globalThis.$source][0])'];
}

function asciiLiteral(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export interface Reply {
  /** What the program printed meanwhile. */
  printed: string;
  /** The line's value, if that is a string. */
  value?: string;
  error?: string;
}

/** Takes apart all that the device sent from the typing of `line` to the next prompt or beyond. */
export function parseReply(line: string, raw: string): Reply {
  const [beforePrompt, ...rest] = raw.replace(`${line}\r\n`, '').split(PROMPT_START);
  const after = rest.join('').split(PROMPT_END).slice(1).join('');
  if (line.startsWith('.')) return { printed: beforePrompt + after };
  const succeeded = beforePrompt.endsWith(STRING_END);
  const start = beforePrompt.lastIndexOf(succeeded ? STRING_START : ERROR_START);
  const printed = beforePrompt.slice(0, start) + after;
  return succeeded
    ? { printed, value: beforePrompt.slice(start + STRING_START.length, -STRING_END.length) }
    : { printed, error: plainText(beforePrompt.slice(start)).trim() };
}
