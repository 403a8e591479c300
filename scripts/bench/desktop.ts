import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOARDS } from '../../devices/boards/boards.ts';
import { buildFirmware, buildParts } from '../build/firmware.ts';
import { ROOT } from '../root.ts';
import { benchPageLoad } from './page-load.ts';
import { median } from './report.ts';
import type { Results } from './stopwatch.ts';

const RUNS = 15;
const QUICK_COMMANDS = [
  '--help',
  'bee',
  'bee --new',
  'bee --daily',
  'bee --language de',
  'wordle',
  'wordle --language pt --daily',
];

async function sample(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (let run = 0; run < count; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

/** Each starts in an empty folder that is also its home. With no input, a game leaves once it has shown its prompt. */
async function timeNode(runs: number, ...words: string[]): Promise<number[]> {
  const home = mkdtempSync(join(tmpdir(), 'hivecade-'));
  const env = { ...process.env, XDG_STATE_HOME: home, HOME: home, LOCALAPPDATA: home };
  try {
    return await sample(runs, async () => {
      const [code] = await once(spawn(process.execPath, words, { cwd: home, env, stdio: 'ignore' }), 'exit');
      if (code) throw new Error(`node ${words.join(' ')} failed`);
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** Wall-clock times on this computer. */
export async function benchDesktop(): Promise<Results> {
  const command = join(ROOT, 'scripts/cli/hivecade.js');
  // The first run after a change bundles the command.
  await timeNode(1, command, '--help');
  const bare = await timeNode(RUNS, '-e', '');
  const results: Results = new Map([["Node's own start-up", { target: {}, samples: bare }]]);
  for (const line of QUICK_COMMANDS) {
    const samples = await timeNode(RUNS, command, ...line.split(' '));
    results.set(`hivecade ${line}`, { target: { median: Math.round(2 * median(bare)) }, samples });
  }
  const list = join(ROOT, 'dictionary/wordle/en/accepted.txt');
  results.set('hivecade words, on the English list', {
    target: {},
    samples: await timeNode(5, command, 'words', list),
  });
  results.set('hivecade site', { target: {}, samples: await timeNode(3, command, 'site', '--out', 'site') });
  const rebuilds = await sample(6, async () => {
    const parts = await buildParts();
    await Promise.all(BOARDS.map((board) => buildFirmware(board, parts)));
  });
  results.set('Rebuild for every board, as on save', { target: { median: 1000 }, samples: rebuilds.slice(1) });
  return new Map([...results, ...(await benchPageLoad())]);
}
