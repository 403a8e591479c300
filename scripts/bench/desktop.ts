import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOARDS } from '../../devices/boards/boards.ts';
import { buildFirmware, buildParts } from '../build/firmware.ts';
import { ROOT } from '../root.ts';
import { median } from './report.ts';
import type { Results } from './stopwatch.ts';

const RUNS = 15;

async function sample(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (let run = 0; run < count; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

/** Wall-clock times on this computer. */
export async function benchDesktop(): Promise<Results> {
  const state = mkdtempSync(join(tmpdir(), 'hivecade-'));
  /** With no input, a game leaves as soon as it has shown its prompt. */
  async function node(...words: string[]): Promise<void> {
    const env = { ...process.env, XDG_STATE_HOME: state, HOME: state, LOCALAPPDATA: state };
    const [code] = await once(spawn(process.execPath, words, { env, stdio: 'ignore' }), 'exit');
    if (code) throw new Error(`node ${words.join(' ')} failed`);
  }
  const bare = await sample(RUNS, () => node('-e', ''));
  const bee = await sample(RUNS, () => node(join(ROOT, 'dist/cli.js'), 'bee'));
  rmSync(state, { recursive: true });
  const rebuilds = await sample(6, async () => {
    const parts = await buildParts();
    await Promise.all(BOARDS.map((board) => buildFirmware(board, parts)));
  });
  return new Map([
    ["Node's own start-up", { target: {}, samples: bare }],
    ['hivecade bee, to its prompt and out', { target: { median: Math.round(2 * median(bare)) }, samples: bee }],
    ['Rebuild for four boards, as on save', { target: { median: 1000 }, samples: rebuilds.slice(1) }],
  ]);
}
