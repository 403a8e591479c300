import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { ROOT } from '../root.ts';

/** By their paths in the site. */
export type Files = Map<string, Uint8Array>;

/** Papa Parse does not declare that importing it does nothing, so a page that reads no list would carry it too. */
const DROP_UNUSED_LIST_READER: Plugin = {
  name: 'drop-unused-list-reader',
  setup({ onResolve }): void {
    onResolve({ filter: /\/lists\/read-list\.ts$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Bundles scripts and styles for browsers. `sources` has each one's path in the package, by its name in the site. */
export async function bundle(sources: { in: string; out: string }[], options: BuildOptions): Promise<Files> {
  const { outputFiles = [] } = await build({
    entryPoints: sources,
    absWorkingDir: ROOT,
    outdir: ROOT,
    loader: { '.svg': 'copy' },
    plugins: [DROP_UNUSED_LIST_READER],
    bundle: true,
    minify: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    write: false,
    logLevel: 'silent',
    ...options,
  });
  return new Map(outputFiles.map(({ path, contents }) => [relative(ROOT, path).replaceAll(sep, '/'), contents]));
}

export async function deflateAll(files: Files): Promise<Files> {
  return new Map(
    await Promise.all([...files].map(async ([path, bytes]) => [path, await promisify(deflate)(bytes)] as const)),
  );
}
