import { type AnyNode, type Comment, type Literal, parse } from 'acorn';
import { full } from 'acorn-walk';

/** A statement at the top level of the bundled program. */
export interface Declaration {
  code: string;
  /** Its places count from the start of the bundle. */
  node: AnyNode;
  file: string;
  names: string[];
  /** What must be loaded before it. */
  needs: Set<Declaration>;
  /** The functions that it calls in lazy files, which are parsed only at their first call. */
  lazyCalls: Set<Declaration>;
  /** A number or a short text, which is cheaper to repeat than to share. */
  isConstant: boolean;
  /** Running it again would lose something: it is a variable or an object, or it changes one. */
  holdsState: boolean;
  /** Its size in syntax nodes. */
  weight: number;
}

export interface Program {
  /** In the order in which they run. */
  declarations: Declaration[];
  main: Declaration;
}

const MAX_CONSTANT_LENGTH = 12;

function namesIn(node: AnyNode): string[] {
  const names: string[] = [];
  full(node, (inner) => void (inner.type === 'Identifier' && names.push(inner.name)));
  return names;
}

function declaredBy(node: AnyNode): string[] {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return node.id ? [node.id.name] : [];
  if (node.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : namesIn(id)));
}

const initialValue = (node: AnyNode): AnyNode | undefined =>
  (node.type === 'VariableDeclaration' && node.declarations.length === 1 && node.declarations[0].init) || undefined;

const isFunction = (node: AnyNode): boolean => /Function/.test((initialValue(node) ?? node).type);

/** What the statement's assignments and loops write to. */
function targetsIn(statement: AnyNode): AnyNode[] {
  const targets: AnyNode[] = [];
  full(statement, (node) => {
    if (node.type === 'UpdateExpression') targets.push(node.argument);
    else if (/^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type) && 'left' in node) targets.push(node.left);
  });
  return targets.filter(({ type }) => type !== 'VariableDeclaration');
}

/**
 * Reads esbuild's unminified bundle, in which every top-level name is unique and a comment names each file. The
 * program's default export is its `main`.
 */
export function readDeclarations(bundle: string, isLazy: (file: string) => boolean): Program {
  const comments: Comment[] = [];
  const { body } = parse(bundle, { ecmaVersion: 2020, sourceType: 'module', onComment: comments });
  const headings = comments.filter(({ type, start }) => type === 'Line' && (!start || bundle[start - 1] === '\n'));
  const statements = body.filter(({ type }) => type !== 'ExportNamedDeclaration');
  const declarations = statements.map(
    (node): Declaration => ({
      code: bundle.slice(node.start, node.end),
      node,
      file: headings.findLast(({ end }) => end <= node.start)?.value.trim() ?? '',
      names: declaredBy(node),
      needs: new Set(),
      lazyCalls: new Set(),
      isConstant: false,
      holdsState: false,
      weight: 0,
    }),
  );
  const indexOf = new Map(declarations.flatMap(({ names }, index) => names.map((name) => [name, index] as const)));
  const targets = statements.flatMap(targetsIn);
  const assigned = new Set(targets.filter(({ type }) => type !== 'MemberExpression').flatMap(namesIn));
  const written = new Set(targets.flatMap(namesIn));
  const find = (name: string): Declaration | undefined => declarations[indexOf.get(name) ?? -1];

  function isConstant(node?: AnyNode): boolean {
    if (node?.type === 'Literal') return !node.regex && `${node.value}`.length <= MAX_CONSTANT_LENGTH;
    if (node?.type === 'UnaryExpression') return isConstant(node.argument);
    if (node?.type === 'BinaryExpression') return isConstant(node.left) && isConstant(node.right);
    return node?.type === 'Identifier' && Boolean(find(node.name)?.isConstant);
  }

  declarations.forEach((declaration, index) => {
    const statement = statements[index];
    const { file, names } = declaration;
    full(statement, () => void declaration.weight++);
    declaration.isConstant = names.length === 1 && !assigned.has(names[0]) && isConstant(initialValue(statement));
    const isFixed = isFunction(statement) || typeof (initialValue(statement) as Literal)?.value === 'string';
    declaration.holdsState = !isFixed || names.some((name) => written.has(name));
    for (const name of namesIn(statement)) {
      const other = find(name);
      if (!other || other === declaration) continue;
      const isLazyCall =
        other.file !== file && isLazy(other.file) && isFunction(statements[indexOf.get(name) as number]);
      (isLazyCall ? declaration.lazyCalls : declaration.needs).add(other);
    }
    // A statement that declares nothing may change anything in its file.
    if (!names.length) for (const other of declarations) if (other.file === file) other.needs.add(declaration);
  });
  for (const declaration of declarations) {
    if (declaration.isConstant) declaration.isConstant = [...declaration.needs].every((other) => other.isConstant);
    // An import is a copy, so a variable stays with all that use it.
    if (declaration.names.some((name) => assigned.has(name)))
      for (const user of declarations) if (user.needs.has(declaration)) declaration.needs.add(user);
  }

  const exported = body.flatMap((node) => (node.type === 'ExportNamedDeclaration' ? node.specifiers : []));
  const { local } = exported.find(({ exported }) => 'name' in exported && exported.name === 'default') ?? {};
  return { declarations, main: find((local as { name: string }).name) as Declaration };
}
