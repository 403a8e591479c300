import { Lifetime } from '../../devices/kaluma/chunk-format.ts';
import type { Chunk } from './chunks.ts';
import { reachable } from './reachable.ts';

/** Loading a chunk takes the board as long as parsing so many syntax nodes, whatever is in it. */
const LOAD_WEIGHT = 50;

const weightOf = ({ declarations }: Chunk): number => declarations.reduce((sum, { weight }) => sum + weight, 0);

/**
 * Joins small shared chunks to others, wherever the loads that this saves outweigh the code that some files must then
 * parse without needing it. `dominates` says whether one file is always loaded on the way to another.
 */
export function mergeSmallChunks(all: Chunk[], dominates: (one: string, other: string) => boolean): Chunk[] {
  const chunks = new Set(all.filter(({ lifetime, users }) => lifetime === Lifetime.Recent && users.size > 1));
  const home = new Map([...chunks].flatMap((chunk) => chunk.declarations.map((member) => [member, chunk] as const)));
  const weights = new Map([...chunks].map((chunk) => [chunk, weightOf(chunk)]));
  const imports = new Map(
    [...chunks].map((chunk) => {
      const needed = chunk.declarations.flatMap(({ needs }) => [...needs].flatMap((other) => home.get(other) ?? []));
      return [chunk, new Set(needed.filter((other) => other !== chunk))];
    }),
  );
  const withImports = (roots: Iterable<Chunk>): Set<Chunk> => reachable(roots, (chunk) => imports.get(chunk) ?? []);
  const hasLoaded = (file: string, { users }: Chunk): boolean =>
    users.has(file) || users.values().some((user) => dominates(user, file));

  /** A chunk between the two would end up both needing the joined one and needed by it. */
  const leadsTo = (from: Chunk, to: Chunk): boolean =>
    withImports((imports.get(from) as Set<Chunk>).difference(new Set([to]))).has(to);

  function gainOfJoining(one: Chunk, other: Chunk): number {
    const users = [...one.users.union(other.users)];
    let gain = LOAD_WEIGHT * (1 + one.users.intersection(other.users).size);
    for (const chunk of withImports([one, other]))
      gain -= (weights.get(chunk) as number) * users.filter((file) => !hasLoaded(file, chunk)).length;
    return gain > 0 && !leadsTo(one, other) && !leadsTo(other, one) ? gain : 0;
  }

  const merged = new Set<Chunk>();
  for (const small of [...chunks].sort((one, other) => weightOf(one) - weightOf(other))) {
    const [[target, gain] = [small, 0]] = [...chunks]
      .filter((other) => other !== small && !other.users.isDisjointFrom(small.users))
      .map((other) => [other, gainOfJoining(small, other)] as const)
      .sort(([, one], [, other]) => other - one);
    if (!gain) continue;
    chunks.delete(small);
    merged.add(small);
    target.declarations.push(...small.declarations);
    weights.set(target, weightOf(target));
    imports.set(target, (imports.get(target) as Set<Chunk>).union(imports.get(small) as Set<Chunk>));
    for (const [chunk, needed] of imports) {
      if (needed.delete(small)) needed.add(target);
      needed.delete(chunk);
    }
    const users = target.users.union(small.users);
    for (const chunk of withImports([target])) chunk.users = chunk.users.union(users);
  }
  return all.filter((chunk) => !merged.has(chunk));
}
