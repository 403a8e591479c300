#!/usr/bin/env node
// Runs the bundled command, and first makes it if the sources have changed. No install script does that, as npm may
// refuse to run one.
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = join(import.meta.dirname, '../..');
const SOURCES = ['package.json', 'src', 'devices', 'dictionary', 'scripts'];

function lastChange(path) {
  const stat = fs.statSync(path, { throwIfNoEntry: false });
  const inside = stat?.isDirectory() ? fs.readdirSync(path).filter((name) => name !== 'node_modules') : [];
  return Math.max(stat?.ctimeMs ?? 0, ...inside.map((name) => lastChange(join(path, name))));
}

const stamp = String(Math.max(...SOURCES.map((name) => lastChange(join(ROOT, name)))));

/** Where `dist` may go: the package; the user's cache, after an install with `sudo`; or a folder for this run alone. */
const HOMES = [
  async () => ROOT,
  async () => {
    const { cache } = (await import('env-paths')).default('hivecade', { suffix: '' });
    return join(cache, 'command', ROOT.replace(/\W+/g, '-'));
  },
  async () => {
    const folder = fs.mkdtempDisposableSync(join((await import('node:os')).tmpdir(), 'hivecade-'));
    process.on('exit', folder.remove);
    return folder.path;
  },
];

/** The folder of an up-to-date bundle. Throws if there is none below `home`, and none can be written there. */
async function distIn(home) {
  const dist = join(home, 'dist');
  const stampFile = join(dist, 'cli.stamp');
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === stamp) return dist;
  fs.mkdirSync(dist, { recursive: true });
  fs.accessSync(dist, fs.constants.W_OK);
  for (const name of ['package.json', 'node_modules']) {
    if (!fs.existsSync(join(home, name)) && fs.existsSync(join(ROOT, name)))
      fs.symlinkSync(join(ROOT, name), join(home, name));
  }
  const { spawnSync } = await import('node:child_process');
  const words = ['--import', import.meta.resolve('tsx'), join(ROOT, 'scripts/cli/write-dist.ts'), dist];
  if (spawnSync(process.execPath, words, { stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
  fs.writeFileSync(stampFile, stamp);
  return dist;
}

async function findDist() {
  for (const home of HOMES) {
    try {
      return await distIn(await home());
    } catch (error) {
      if (!error.syscall) throw error;
    }
  }
  console.error(
    'hivecade: Its own folder, your cache and the temporary folder are all read-only. Set TMPDIR to another.',
  );
  process.exit(1);
}

await import(pathToFileURL(join(await findDist(), 'cli.js')).href);
