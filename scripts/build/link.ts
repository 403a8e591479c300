import { Lifetime } from '../../devices/kaluma/chunk-format.ts';
import type { Chunk } from './chunks.ts';
import type { Declaration, Program } from './declarations.ts';
import { shrink } from './shrink.ts';
import { checkSyntax } from './syntax.ts';

/** About 3.5 KB once minified. The board needs a piece's text in one block of a heap that may be in fragments. */
const PIECE_WEIGHT = 950;

export interface LinkedChunk extends Omit<Chunk, 'declarations'> {
  /** Function bodies, to be run in turn with the parameters that `chunk-format.ts` names. */
  pieces: string[];
  /** The numbers of the chunks that it imports from, but for those that are always loaded. */
  imports: number[];
}

/** Tarjan's algorithm: groups of declarations that need each other, each after all those that it needs. */
function inDependencyOrder(declarations: Declaration[]): Declaration[][] {
  const groups: Declaration[][] = [];
  const stack: Declaration[] = [];
  const lowest = new Map<Declaration, number>();
  function visit(declaration: Declaration): number {
    if (!declarations.includes(declaration)) return Infinity;
    if (lowest.has(declaration)) return lowest.get(declaration) as number;
    const place = stack.push(declaration) - 1;
    lowest.set(declaration, place);
    const low = Math.min(place, ...[...declaration.needs].map(visit));
    lowest.set(declaration, low);
    if (low < place) return low;
    groups.push(stack.splice(place));
    for (const member of groups[groups.length - 1]) lowest.set(member, Infinity);
    return Infinity;
  }
  declarations.toReversed().forEach(visit);
  return groups;
}

function cutIntoPieces(declarations: Declaration[], maxWeight: number): Declaration[][] {
  const weightOf = (group: Declaration[]): number => group.reduce((sum, { weight }) => sum + weight, 0);
  const pieces: Declaration[][] = [];
  for (const group of inDependencyOrder(declarations)) {
    const last = pieces.at(-1);
    if (last && weightOf(last) + weightOf(group) <= maxWeight) last.push(...group);
    else pieces.push(group);
  }
  return pieces;
}

/** Writes each chunk as strict code that takes what it needs from the others' exports. */
export function link({ declarations, main }: Program, chunks: Chunk[]): Promise<LinkedChunk[]> {
  const chunkOf = new Map(chunks.flatMap((chunk, id) => chunk.declarations.map((member) => [member, id] as const)));
  const exports = chunks.map((_, id): string[] => (id ? [] : [...main.names]));
  const imported = chunks.map(() => new Set<number>());
  function exportIndex(id: number, name: string): number {
    if (!exports[id].includes(name)) exports[id].push(name);
    return exports[id].indexOf(name);
  }

  function importsOf(piece: Declaration[], ownId: number): string {
    const needed = new Set(piece.flatMap(({ needs }) => [...needs]));
    for (const { isConstant, needs } of needed) if (isConstant) for (const other of needs) needed.add(other);
    const lazy = new Set(piece.flatMap(({ lazyCalls }) => [...lazyCalls]));
    const sources = new Set<number>();
    const lines = declarations.flatMap((other) => {
      if (piece.includes(other) || !(needed.has(other) || lazy.has(other))) return [];
      if (other.isConstant) return other.code;
      const id = chunkOf.get(other) as number;
      // Also for a statement that declares nothing, which must run all the same.
      if (id !== ownId && needed.has(other)) {
        sources.add(id);
        if ([Lifetime.Game, Lifetime.Recent].includes(chunks[id].lifetime)) imported[ownId].add(id);
      }
      return other.names.map((name) => {
        if (!needed.has(other)) return `var ${name}=$lazy(${id},${exportIndex(id, name)});`;
        return `var ${name}=${id === ownId ? '$exports' : `$chunk${id}`}[${exportIndex(id, name)}];`;
      });
    });
    return [...sources].map((id) => `var $chunk${id}=$load(${id});`).join('') + lines.join('');
  }

  // What starts up is parsed into a heap with large gaps. In pieces, the later ones would keep the earlier ones' code.
  const cut = chunks.map(({ declarations: members, lifetime }) =>
    cutIntoPieces(members, lifetime === Lifetime.Call ? Infinity : PIECE_WEIGHT),
  );
  const imports = cut.map((pieces, id) => pieces.map((piece) => importsOf(piece, id)));

  async function write(id: number, index: number): Promise<string> {
    const piece = declarations.filter((declaration) => cut[id][index].includes(declaration));
    const exported = piece
      .flatMap(({ names }) => names)
      .filter((name) => exports[id].includes(name))
      .map((name) => `$exports[${exports[id].indexOf(name)}]=${name};`);
    const body = ['"use strict";', imports[id][index], ...piece.map(({ code }) => code), ...exported].join('\n');
    const code = await shrink(body, chunks[id].lifetime === Lifetime.Call);
    return checkSyntax(code, [...new Set(piece.map(({ file }) => file))].join(' or '));
  }

  return Promise.all(
    chunks.map(async ({ name, lifetime, users }, id) => ({
      name,
      lifetime,
      users,
      imports: [...imported[id]],
      pieces: await Promise.all(cut[id].map((_, index) => write(id, index))),
    })),
  );
}
