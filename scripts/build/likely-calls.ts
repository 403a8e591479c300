import type { AnyNode, ObjectExpression } from 'acorn';
import { full, recursive } from 'acorn-walk';
import type { Declaration, Program } from './declarations.ts';

const isFunction = (node?: AnyNode | null): boolean => /Function/.test(node?.type ?? '');

/** The functions that a statement declares, at any depth, by name. */
function functionsIn(statement: AnyNode): Map<string, AnyNode> {
  const functions = new Map<string, AnyNode>();
  full(statement, (node: AnyNode) => {
    if (node.type === 'FunctionDeclaration' && node.id) functions.set(node.id.name, node);
    else if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && isFunction(node.init))
      functions.set(node.id.name, node.init as AnyNode);
  });
  return functions;
}

/** The names that a function calls itself. The functions inside it are for later presses. */
function namesCalledBy(handler: AnyNode): string[] {
  if (handler.type === 'Identifier') return [handler.name];
  const names: string[] = [];
  if (!isFunction(handler)) return names;
  recursive((handler as { body: AnyNode }).body, undefined, {
    Function(): void {},
    CallExpression({ callee, arguments: values }, state, walk): void {
      if (callee.type === 'Identifier') names.push(callee.name);
      for (const inner of [callee, ...values]) walk(inner, state);
    },
  });
  return names;
}

function memberOf({ properties }: ObjectExpression, name: string): AnyNode | undefined {
  for (const member of properties)
    if (member.type === 'Property' && member.key.type === 'Identifier' && member.key.name === name) return member.value;
  return undefined;
}

/**
 * Tells the shell what to parse while the player reads, so that games need not. A menu's item gets `calls`: the lazy
 * functions that its `choose` leads to. A scene gets `likelyCalls`: those that its `input` leads to. Where a game has
 * written either itself, that stays. `renamed` has the short names that properties go by in the program.
 */
export function addLikelyCalls({ declarations }: Program, renamed: Record<string, string>): void {
  const nameOf = (property: string): string => renamed[property] ?? property;
  const declared = new Map(declarations.flatMap((owner) => owner.names.map((name) => [name, owner] as const)));

  function lazyCallsOf(handler: AnyNode, owner: Declaration, seen = new Set<AnyNode>()): Declaration[] {
    if (seen.has(handler)) return [];
    seen.add(handler);
    const local = functionsIn(owner.node);
    return namesCalledBy(handler).flatMap((name) => {
      const other = declared.get(name);
      if (local.has(name)) return lazyCallsOf(local.get(name) as AnyNode, owner, seen);
      if (!other || owner.lazyCalls.has(other)) return other ?? [];
      const called = functionsIn(other.node).get(name);
      return called ? lazyCallsOf(called, other, seen) : [];
    });
  }

  for (const owner of declarations) {
    const additions: [at: number, code: string][] = [];
    full(owner.node, (node: AnyNode) => {
      if (node.type !== 'ObjectExpression') return;
      const member = (name: string): AnyNode | undefined => memberOf(node, nameOf(name));
      const choose = member('label') && !member('calls') && member('choose');
      const handler = choose || (member('enter') && !member('likelyCalls') && member('input'));
      const called = handler ? [...new Set(lazyCallsOf(handler, owner))].filter(({ file }) => file !== owner.file) : [];
      if (!called.length) return;
      const names = called.map(({ names }) => names[0]);
      for (const other of called) owner.lazyCalls.add(other);
      const code = choose ? `${nameOf('calls')}:[${names}],` : `${nameOf('likelyCalls')}:()=>[${names}],`;
      additions.push([node.start + 1 - owner.node.start, code]);
    });
    for (const [at, code] of additions.sort(([one], [other]) => other - one))
      owner.code = owner.code.slice(0, at) + code + owner.code.slice(at);
  }
}
