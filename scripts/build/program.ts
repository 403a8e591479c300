import { realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ROOT } from '../root.ts';
import { checkBudget } from './budget.ts';
import { planChunks } from './chunks.ts';
import { FOR_BOARD } from './compile.ts';
import { readDeclarations } from './declarations.ts';
import { gameImports } from './game-imports.ts';
import { GENERATED } from './game-table.ts';
import type { GameFolder } from './games.ts';
import { addLikelyCalls } from './likely-calls.ts';
import { type LinkedChunk, link } from './link.ts';
import { shortenPropertyNames } from './property-names.ts';
import { shrink } from './shrink.ts';
import { readSource, withImports } from './source-files.ts';
import { checkSyntax } from './syntax.ts';
import { extractTexts } from './texts.ts';
import type { Translations } from './translations.ts';

const BOOT = 'devices/kaluma/boot.ts';
const MAIN = 'devices/kaluma/main.ts';
/** Called again and again, whatever game is open. */
const STAYING = [
  'src/shell/labels/bar.lazy.ts',
  'src/shell/labels/rail.lazy.ts',
  'src/saves/writing.lazy.ts',
  'src/draw/tile-cache.lazy.ts',
];
/** It stays once it has been used: parsed again and again among the strings that are typed, it would split the heap. */
const REPL = 'src/shell/repl-commands.lazy.ts';
const CACHES = ['src/meanings/meaning.lazy.ts'];
const START_UP = [
  MAIN,
  'devices/kaluma/start.lazy.ts',
  ...STAYING,
  'src/draw/picture-pool.lazy.ts',
  'devices/kaluma/run.lazy.ts',
  'devices/kaluma/led.lazy.ts',
  'src/shell/signals.lazy.ts',
  REPL,
];

/** Files to build in the place of others, by path. Only the replacement itself can still import the original. */
export type Replacements = Record<string, string>;

export interface CompiledProgram {
  /** The start of the flashed file, which Kaluma parses itself. */
  boot: string;
  chunks: LinkedChunk[];
  texts: Uint8Array;
}

function firmwarePlugin(games: GameFolder[], replacements: Replacements, edited: Map<string, string>): Plugin {
  const replacing = new Map(Object.entries(replacements).map(([from, to]) => [resolve(ROOT, from), resolve(ROOT, to)]));
  return {
    name: 'firmware',
    setup(bundler): void {
      bundler.onResolve({ filter: /^hivecade:/ }, ({ path }) => ({ path, namespace: 'hivecade' }));
      bundler.onLoad({ filter: /./, namespace: 'hivecade' }, ({ path }) => ({
        contents: GENERATED[path](games),
        resolveDir: ROOT,
      }));
      if (replacing.size) {
        bundler.onResolve({ filter: /\.ts$/ }, ({ path, importer, resolveDir }) => {
          const replacement = replacing.get(resolve(resolveDir, path));
          return replacement && replacement !== importer ? { path: replacement } : undefined;
        });
      }
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        edited.has(path) ? { contents: edited.get(path), loader: 'ts', resolveDir: dirname(path) } : undefined,
      );
    },
  };
}

/** Compiles the firmware as one program, then cuts it into chunks that the board parses when it needs them. */
export async function compileFirmware(
  games: GameFolder[],
  replacements: Replacements = {},
  translations?: Translations,
): Promise<CompiledProgram> {
  const edited = new Map<string, string>();
  const plugins = [firmwarePlugin(games, replacements, edited), gameImports];
  const options = { ...FOR_BOARD, format: 'esm' as const, plugins };
  const entryPoints = [BOOT, MAIN, 'devices/kaluma/program-text.ts'];
  const { metafile } = await build({ ...options, entryPoints, outdir: 'unused', metafile: true });
  const sources = Object.keys(metafile.inputs)
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => readSource(resolve(ROOT, file)));

  const folders = games.map(({ folder }) => realpathSync(folder));
  const isDrawn = (path: string): boolean =>
    folders.some((folder) => path.startsWith(folder + sep) && !path.startsWith(join(folder, 'rules') + sep));
  const texts = extractTexts(sources, isDrawn, translations);
  for (const [path, source] of texts.sources) edited.set(path, source);

  const mangleCache = shortenPropertyNames(withImports(sources));
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
  async function bundle(entryPoint: string): Promise<string> {
    const { outputFiles } = await build({ ...options, entryPoints: [entryPoint], mangleProps, mangleCache });
    return outputFiles[0].text;
  }
  const [boot, main] = await Promise.all([bundle(BOOT), bundle(MAIN)]);

  const inEachGame = (file: string): string[] =>
    folders.map((folder) => relative(ROOT, join(folder, file)).replaceAll(sep, '/'));
  const indexes = inEachGame('index.ts');
  const program = readDeclarations(main, (file) => file.endsWith('.lazy.ts') || indexes.includes(file));
  const startUp = START_UP.flatMap((file) => [replacements[file] ?? [], file].flat());
  addLikelyCalls(program, mangleCache);
  const chunks = await link(
    program,
    planChunks(program, {
      startUp,
      staying: [...STAYING, REPL],
      lasting: [...indexes, ...inEachGame('round.lazy.ts')],
      caches: CACHES,
    }),
  );
  checkBudget(chunks);
  return { boot: checkSyntax(await shrink(`(()=>{${boot}})()`, true), BOOT), chunks, texts: texts.bytes };
}
