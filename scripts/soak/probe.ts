import { join } from 'node:path';
import { compileModule } from '../build/compile.ts';
import { ROOT } from '../root.ts';
import type { Setup } from './desk.ts';

/** Wraps a part of the firmware in a module of this folder, whose default export takes the part's and returns its own. */
export async function withProbe(setup: Setup, part: string, file: string): Promise<Setup> {
  const probe = await compileModule(join(ROOT, 'scripts/soak', file));
  const code = Buffer.from(setup.parts.get(part) as Uint8Array).toString();
  const wrapped = Buffer.from(`return function(){${probe}}()(function(){${code}}())`);
  return { ...setup, parts: new Map(setup.parts).set(part, wrapped) };
}
