import { fromSevenBits } from '../../src/asset.ts';
import type { LazyFunction } from '../../src/lazy.ts';
import type { Loader } from '../../src/shell/platform.ts';
import { ChunkTable, Lifetime, PIECE_PARAMETERS } from './chunk-format.ts';

type Exports = LazyFunction[];

/** Parses the chunks of the flashed file as they are needed. `text` and `read` take offsets in that file. */
export function createLoader(
  tableAt: number,
  read: (offset: number, into: Uint8Array) => void,
  text: (offset: number, length: number) => string,
): Loader & { load(id: number): Exports } {
  const bytes = new Uint8Array(ChunkTable.EntryBytes);
  const resident: Exports[] = [];
  const listeners: (() => void)[] = [];
  let others: (Exports | undefined)[] = [];
  let recent: number[] = [];
  /** The chunk that is about to be parsed. What it imports is not let go, only to be parsed again. */
  let coming = 0;
  /** What is being parsed a piece at a time: a chunk's imports, and then the chunk. */
  let plan: number[] = [];
  /** The chunk that is partly parsed, with the place of its next piece. */
  let begun: [id: number, exports: Exports, at: number] | undefined;

  /** With `onePiece`, it returns nothing until the chunk is whole. */
  function load(id: number, onePiece?: boolean): Exports | undefined {
    let exports = resident[id] || others[id];
    if (exports) return exports;
    exports = [];
    read(tableAt + id * ChunkTable.EntryBytes, bytes);
    const lifetime = bytes[3];
    let at = fromSevenBits(bytes, 0, 3);
    if (begun && begun[0] === id) {
      exports = begun[1];
      at = begun[2];
      begun = undefined;
    }
    for (;;) {
      read(at, bytes);
      const length = fromSevenBits(bytes, 0, ChunkTable.LengthBytes);
      if (!length) break;
      new Function(PIECE_PARAMETERS, text(at + ChunkTable.LengthBytes, length))(load, lazy, exports);
      at += ChunkTable.LengthBytes + length;
      if (!onePiece) continue;
      begun = [id, exports, at];
      return undefined;
    }
    if (lifetime !== Lifetime.Call) (lifetime ? others : resident)[id] = exports;
    if (lifetime === Lifetime.Recent) recent.push(id);
    return exports;
  }

  /** Adds to `found` all that a chunk imports, each after its own imports, and then the chunk. */
  function withImports(id: number, found: number[]): number[] {
    if (!id || found.indexOf(id) >= 0) return found;
    read(tableAt + id * ChunkTable.EntryBytes, bytes);
    for (let at = fromSevenBits(bytes, 0, 3), imported = 1; imported; withImports(imported, found)) {
      at -= ChunkTable.NumberBytes;
      read(at, bytes);
      imported = (bytes[0] << 7) | bytes[1];
    }
    found.push(id);
    return found;
  }

  /** With `onePiece`, the imports come first: or else the chunk's own first piece would load them all at once. */
  function announceAndLoad(id: number, onePiece?: boolean): Exports | undefined {
    if (resident[id] || others[id]) return load(id);
    coming = id;
    if (!(onePiece && begun)) listeners.forEach((listener) => void listener());
    coming = 0;
    if (onePiece && plan[plan.length - 1] !== id) plan = withImports(id, []);
    const next = onePiece ? (plan.find((other) => !others[other]) as number) : id;
    const exports = load(next, onePiece);
    return next === id ? exports : undefined;
  }

  /** Given itself as the last value, it only says which chunk it would load. */
  function call(id: number, index: number, ...values: unknown[]): unknown {
    if (values[values.length - 1] === call) return id;
    const exports = resident[id] || others[id] || (announceAndLoad(id) as Exports);
    return exports[index].apply(undefined, values as never[]);
  }

  // A bound function inherits this, which tells a lazy one from any other.
  Object.setPrototypeOf(call, load);

  /** A bound function takes a quarter of the heap that a closure would, and half of that without its name. */
  function lazy(id: number, index: number): LazyFunction {
    const bound = call.bind(undefined, id, index);
    delete (bound as { name?: string }).name;
    return bound;
  }

  /** 0 for an ordinary function, as nothing calls the first chunk lazily. */
  const idOf = (wanted?: LazyFunction): number =>
    wanted && Object.getPrototypeOf(wanted) === load ? (wanted(call as never) as number) : 0;

  return {
    load: load as (id: number) => Exports,
    parseSome: (wanted, whole) => !idOf(wanted) || !!announceAndLoad(idOf(wanted), !whole),
    beforeParsing: (listener) => void listeners.push(listener),
    unload(all?: boolean, spared = []): void {
      const kept = all ? [] : withImports(coming, []);
      spared.forEach((wanted) => void withImports(idOf(wanted), kept));
      begun = undefined;
      if (all) others = [];
      recent = recent.filter((id) => {
        if (kept.indexOf(id) < 0) others[id] = undefined;
        return others[id];
      });
    },
  };
}
