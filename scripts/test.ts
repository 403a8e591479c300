import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { emulatorAvailable } from '../devices/emulator/runtime-files.ts';
import { ROOT } from './root.ts';

/** Each process builds the firmware for itself, so more would gain little. */
const MAX_PROCESSES = 4;
/** A failed test in uvu's report, with the lines that say why. */
const FAILURE = /^ +FAIL .*(\n.*){0,12}/gm;

const { values } = parseArgs({ options: { board: { type: 'boolean' } } });
if (values.board && !emulatorAvailable('every test of the real runtime')) process.exit(1);

const files = globSync('**/*.test.ts', { cwd: join(ROOT, 'test') })
  .filter((file) => !values.board || readFileSync(join(ROOT, 'test', file), 'utf8').includes('emulatorAvailable('))
  .sort();

/** Runs uvu on some of the files, and prints its report in one piece. Returns its account of what failed, or nothing. */
async function runUvu(share: string[]): Promise<string> {
  const pattern = `^(${share.map(RegExp.escape).join('|')})$`;
  // uvu forces colour, and with both set Node warns in every command that a test runs.
  const env = { ...process.env, NO_COLOR: undefined };
  const uvu = spawn(process.execPath, ['--import', 'tsx', 'node_modules/uvu/bin.js', 'test', pattern], {
    cwd: ROOT,
    env,
  });
  const report: Buffer[] = [];
  for (const stream of [uvu.stdout, uvu.stderr]) stream.on('data', (bytes) => report.push(bytes));
  const [status] = await once(uvu, 'close');
  const text = Buffer.concat(report).toString();
  process.stdout.write(text);
  if (status === 0) return '';
  return (
    stripVTControlCharacters(text).match(FAILURE)?.join('\n') ?? `uvu stopped with ${status}:\n${text.slice(-2000)}`
  );
}

const count = Math.min(MAX_PROCESSES, availableParallelism());
const shares = Array.from({ length: count }, (_, share) => files.filter((_, index) => index % count === share));
console.log(`Running ${files.length} test files in ${count} processes.`);
const failures = (await Promise.all(shares.map(runUvu))).filter(Boolean);
// Once more at the end, which is all that a cut log keeps.
for (const failure of failures) console.log(failure);
process.exitCode = failures.length ? 1 : 0;
