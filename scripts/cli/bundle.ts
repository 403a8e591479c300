import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../root.ts';

/** Writes `cli.js` and its lazily loaded chunks. All lie directly in `folder`, as `scripts/root.ts` looks in the folder above. */
export async function bundleCommand(folder: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: { cli: 'scripts/cli/main.ts' },
    absWorkingDir: ROOT,
    outdir: folder,
    chunkNames: 'cli-[name]-[hash]',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    target: 'node26',
    format: 'esm',
    metafile: true,
  });
  const written = Object.keys(metafile.outputs).map((path) => join(ROOT, path));
  for (const name of globSync('cli-*', { cwd: folder })) {
    if (!written.includes(join(folder, name))) rmSync(join(folder, name));
  }
}
