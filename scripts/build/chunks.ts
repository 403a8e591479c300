import { Lifetime } from '../../devices/kaluma/chunk-format.ts';
import type { Declaration, Program } from './declarations.ts';
import { mergeSmallChunks } from './merge-chunks.ts';
import { reachable } from './reachable.ts';

/** Declarations that are parsed together. Each declaration is in just one chunk. */
export interface Chunk {
  name: string;
  lifetime: Lifetime;
  declarations: Declaration[];
  /** The lazy files that cannot run without it. */
  users: Set<string>;
}

/** `src/games/bee/screens/pages.lazy.ts` is `bee/pages`, and a game's `index.ts` is the game. */
function shortName(file: string): string {
  const folders = file.replace(/(\/index|\.lazy)?\.ts$/, '').split('/');
  const owner = folders.includes('games') ? folders[folders.lastIndexOf('games') + 1] : folders.at(-2);
  return owner === folders.at(-1) || file.endsWith('/index.ts') ? `${folders.at(-1)}` : `${owner}/${folders.at(-1)}`;
}

/**
 * A chunk that is let go when the heap is tight would start afresh at its next call. So its variables and objects go to
 * a chunk of their own, with what they need, which stays until the game is left.
 */
function withLastingState(chunk: Chunk, caches: string[]): Chunk[] {
  const { name, lifetime, declarations } = chunk;
  const state = declarations.filter(({ holdsState, file }) => holdsState && !caches.includes(file));
  if (lifetime !== Lifetime.Recent || !state.length) return [chunk];
  const kept = reachable(state, ({ needs }) => needs);
  const { stays = [], rest } = Object.groupBy(declarations, (member) => (kept.has(member) ? 'stays' : 'rest'));
  const stateChunk = { ...chunk, name: `${name} (state)`, lifetime: Lifetime.Game, declarations: stays };
  return rest ? [{ ...chunk, declarations: rest }, stateChunk] : [stateChunk];
}

export interface SpecialFiles {
  /** Run once and leave objects behind for good, in the order in which they first run. What they share stays loaded. */
  startUp: string[];
  /** Those of `startUp` that stay loaded whole. */
  staying?: string[];
  /** Their objects last until the game is left, so letting their code go would only get it parsed a second time. */
  lasting?: string[];
  /** Their variables only save time, so they may start afresh. */
  caches?: string[];
}

/**
 * Cuts the program at its lazy calls. A declaration goes with the one lazy file that needs it, or with the one through
 * which all those that need it are reached, or else in a chunk that they share. The first chunk holds `main`.
 */
export function planChunks(
  { declarations, main }: Program,
  { startUp, staying = [], lasting = [], caches = [] }: SpecialFiles,
): Chunk[] {
  const live = reachable([main], ({ needs, lazyCalls }) => [...needs, ...lazyCalls]);
  const entryPoints = [main, ...[...live].flatMap(({ lazyCalls }) => [...lazyCalls])];
  const needed = new Map(
    entryPoints.map(({ file }) => [
      file,
      reachable(
        entryPoints.filter((other) => other.file === file),
        ({ needs }) => needs,
      ),
    ]),
  );
  const files = [...needed.keys()];
  const calledBy = new Map(
    [...needed].map(([file, all]) => [file, [...all].flatMap(({ lazyCalls }) => [...lazyCalls].map((to) => to.file))]),
  );
  const reachedWithout = new Map(
    files.map((file) => [file, reachable([main.file], (from) => (from === file ? [] : (calledBy.get(from) ?? [])))]),
  );
  const dominates = (one: string, other: string): boolean => one !== other && !reachedWithout.get(one)?.has(other);

  const chunks = new Map<string, Chunk>();
  for (const declaration of new Set([main, ...declarations])) {
    if (!live.has(declaration) || declaration.isConstant) continue;
    const users = files.filter((file) => needed.get(file)?.has(declaration));
    const early = startUp.find((file) => users.includes(file));
    const owners = early ? [early] : users.filter((file) => !users.some((other) => dominates(other, file)));
    const isResident = early !== undefined && (users.length > 1 || staying.includes(early));
    const name = owners.map(shortName).join(' & ') + (isResident ? ' (resident)' : '');
    const lifetime = isResident ? Lifetime.Resident : early ? Lifetime.Call : Lifetime.Recent;
    const key = `${owners} ${isResident}`;
    const chunk = chunks.get(key) ?? { name, lifetime, declarations: [], users: new Set() };
    chunks.set(key, chunk);
    chunk.declarations.push(declaration);
    for (const user of users) chunk.users.add(user);
  }
  const merged = mergeSmallChunks([...chunks.values()], dominates);
  for (const chunk of merged)
    if (chunk.lifetime === Lifetime.Recent && lasting.some((file) => chunk.users.has(file)))
      chunk.lifetime = Lifetime.Game;
  return merged.flatMap((chunk) => withLastingState(chunk, caches));
}
