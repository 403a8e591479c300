import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { ROOT } from '../root.ts';

/** Lets a game in any folder import this package as `hivecade/src/...`. */
export const gameImports: Plugin = {
  name: 'game imports',
  setup(bundler): void {
    bundler.onResolve({ filter: /^hivecade\// }, ({ path }) => {
      const file = join(ROOT, path.slice('hivecade/'.length));
      return existsSync(file) ? { path: file } : undefined;
    });
  },
};
