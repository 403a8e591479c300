import { type AnyNode, type Function as FunctionNode, parse } from 'acorn';
import { full } from 'acorn-walk';
import { analyze, type Variable } from 'eslint-scope';
import { RUNTIME_STRINGS } from './runtime-strings.ts';

const KEYWORDS = ['in', 'for', 'eval', 'null', 'true', 'catch', 'false', 'throw'];
const BUILT_IN = RUNTIME_STRINGS.filter((name) => /^[a-z]{2,6}$/.test(name) && !KEYWORDS.includes(name)).filter(
  (name) => !['delete', 'return'].includes(name),
);
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ'];

/** The runtime keeps the name of a function, and of a variable that an inner function uses. Others become registers. */
function keepsName({ scope, references, defs }: Variable): boolean {
  const isFunction = defs.some(
    ({ type, node }) => type === 'FunctionName' || ('init' in node && /Function|Class/.test(`${node.init?.type}`)),
  );
  return isFunction || references.some(({ from }) => from.variableScope !== scope.variableScope);
}

type Edits = Map<number, [end: number, text: string]>;

/** Outside any block, `var` means the same as `let` and is quicker to parse. Neighbours become one statement. */
function declareWithVar(statements: AnyNode[], edits: Edits): void {
  statements.forEach((statement, index) => {
    if (statement.type !== 'VariableDeclaration') return;
    const before = statements[index - 1];
    const end = statement.start + statement.kind.length;
    if (before?.type !== 'VariableDeclaration') {
      edits.set(statement.start, [end, 'var']);
      return;
    }
    edits.delete(statement.start);
    edits.set(before.declarations[before.declarations.length - 1].end, [statement.declarations[0].start, ',']);
  });
}

/**
 * Gives each variable of a function body the name that is quickest to parse and look up: a string that is built into the
 * runtime if the name is kept, and else one letter. `free` renames variables that the body does not declare.
 */
export function renameVariables(body: string, free: Record<string, string> = {}): string {
  const tree = parse(body, { ecmaVersion: 2020, allowReturnOutsideFunction: true, ranges: true });
  const { scopes } = analyze(tree as never, { ecmaVersion: 2020, nodejsScope: true });
  const names = new Map<object, string>();
  const edits: Edits = new Map();
  const shorthands = new Set<number>();
  full(tree, (node: AnyNode) => {
    if (node.type === 'ObjectExpression' || node.type === 'ObjectPattern')
      for (const member of node.properties) if ('shorthand' in member && member.shorthand) shorthands.add(member.start);
    // Nothing here relies on a constant being refused a new value, and the shorter word is parsed sooner.
    if (node.type === 'VariableDeclaration' && node.kind === 'const') edits.set(node.start, [node.start + 5, 'let']);
    const block = /Function/.test(node.type) ? (node as FunctionNode).body : node.type === 'Program' && node;
    if (block && (block.type === 'Program' || block.type === 'BlockStatement')) declareWithVar(block.body, edits);
  });
  function rename({ range, name }: { range?: [number, number]; name: string }, to: string): void {
    const [start, end] = range as [number, number];
    edits.set(start, [end, shorthands.has(start) && to !== name ? `${name}:${to}` : to]);
  }

  for (const scope of scopes) {
    const taken = new Set(
      scope.through.map(
        ({ resolved, identifier: { name } }) =>
          (resolved && names.get(resolved)) ?? (Object.hasOwn(free, name) ? free[name] : name),
      ),
    );
    // A block may not repeat the names of its function, whose `var`s can be declared inside it.
    for (let outer = scope; outer !== scope.variableScope && outer.upper; outer = outer.upper)
      for (const variable of outer.upper.variables) taken.add(names.get(variable) as string);
    const declared = scope.variables.filter(({ defs }) => defs.length);
    for (const variable of declared.sort((one, other) => other.references.length - one.references.length)) {
      const pool = keepsName(variable as Variable) ? BUILT_IN : [...LETTERS, ...BUILT_IN];
      // A declared class is one variable around it and another inside, under one name.
      const outer = scope.block.type === 'ClassDeclaration' && scope.upper?.set.get(variable.name);
      const name = (outer && names.get(outer)) || (pool.find((candidate) => !taken.has(candidate)) ?? `v${names.size}`);
      taken.add(name);
      names.set(variable, name);
      for (const use of [...variable.identifiers, ...variable.references.map(({ identifier }) => identifier)])
        rename(use, name);
    }
  }
  for (const { identifier } of scopes[0].through)
    if (Object.hasOwn(free, identifier.name)) rename(identifier, free[identifier.name]);

  let renamed = '';
  let at = 0;
  for (const [start, [end, text]] of [...edits].sort(([one], [other]) => one - other)) {
    renamed += body.slice(at, start) + text;
    at = end;
  }
  return renamed + body.slice(at);
}
