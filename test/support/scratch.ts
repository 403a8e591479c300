import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cached } from './cached.ts';

const root = cached(() => {
  const folder = mkdtempSync(join(tmpdir(), 'hivecade-test-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

/** An empty folder, removed when the tests end. */
export const scratchFolder = () => mkdtempSync(join(root(), 'case-'));
