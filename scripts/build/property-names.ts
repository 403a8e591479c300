import { RUNTIME_STRINGS } from './runtime-strings.ts';
import { type SourceNode as Node, type SourceFile, walk } from './source-files.ts';

/** In the comment on a type, or on a file's first statement for all of its types: others use these names too. */
const EXTERNAL = '@external';
/** In the comment on a type: its objects are never saved, shown on the REPL or made by the build. */
const INTERNAL = '@internal';

/** The runtime looks these up by itself, or every object, array or function has them. */
const IMPLICIT = new Set([
  ...'then next done value return throw toJSON get set stack message index input caller callee'.split(' '),
  ...'writable enumerable configurable prototype'.split(' '),
  ...[Object, Array, Function].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype)),
]);

type Typed = { typeAnnotation?: { typeAnnotation: { typeName?: { name?: string } } } };

const METHODS = ['TSMethodSignature', 'MethodDefinition'];
const FUNCTIONS = ['ArrowFunctionExpression', 'FunctionExpression'];

const isMethod = (member: Node): boolean =>
  METHODS.includes(member.type) || (member.type === 'Property' && FUNCTIONS.includes(member.value.type));

const isPublicField = (member: Node): boolean =>
  member.type === 'PropertyDefinition' && !('accessibility' in member && member.accessibility === 'private');

const namesOf = (members: Node[]): string[] =>
  members.flatMap((member) =>
    'key' in member && member.key.type === 'Identifier' && !('computed' in member && member.computed)
      ? member.key.name
      : [],
  );

/** Whether the tag is in a comment between that top-level statement and the one before. */
const isTagged = ({ tree: { body }, comments }: SourceFile, index: number, tag: string): boolean =>
  comments.some(
    ({ start, value }) => start >= (body[index - 1]?.end ?? 0) && start < body[index].start && value.includes(tag),
  );

const isRequired = (member: Node): boolean => !('optional' in member && member.optional);

/** The names of the types that an object with these members must hold. */
const heldBy = (members: Node[]): string[] =>
  members.filter(isRequired).flatMap((member) => (member as Typed).typeAnnotation?.typeAnnotation.typeName?.name ?? []);

/** The bodies of the types that hold a function somewhere within them, and so are never JSON. */
function holdingCode(files: SourceFile[]): Set<Node> {
  const types: { body: Node; members: Node[]; name?: string; parts: string[] }[] = [];
  for (const { tree } of files)
    walk(tree, (node) => {
      if (node.type === 'TSTypeLiteral') types.push({ body: node, members: node.members, parts: heldBy(node.members) });
      if (node.type !== 'TSInterfaceDeclaration') return;
      const { body, id, extends: bases = [] } = node;
      const parts = [...heldBy(body.body), ...bases.flatMap(({ expression }) => expression.name ?? [])];
      types.push({ body, members: body.body, name: id.name, parts });
    });
  const byName = Map.groupBy(types, ({ name }) => name);
  const found = new Set<Node>();
  const isCode = (name: string): boolean => byName.get(name)?.every(({ body }) => found.has(body)) ?? false;
  for (let before = -1; before < found.size; ) {
    before = found.size;
    for (const { body, members, parts } of types)
      if (members.filter(isRequired).some(isMethod) || parts.some(isCode)) found.add(body);
  }
  return found;
}

/** Whether an object with these names could be of that type. */
const fits = (names: string[], type: Node[]): boolean =>
  namesOf(type.filter(isRequired)).every((name) => names.includes(name)) &&
  names.every((name) => namesOf(type).includes(name));

/**
 * Gives the program's own property names the places of strings that are built into the runtime.
 *
 * A name is the program's own if it is declared by a type that holds code or is tagged as internal. It is kept as it is
 * if it may also be data, which is saved, shown on the REPL or made by the build: if any other type has it, or an object
 * that has no methods and fits none of those types, or it is a class's public field, or a string spells it.
 */
export function shortenPropertyNames(files: SourceFile[]): Record<string, string> {
  const withCode = holdingCode(files);
  const inTypes = new Set<Node>();
  const own = new Set<string>();
  /** Types of which no object is plain data. */
  const codeTypes: Node[][] = [];
  const plainObjects: string[][] = [];
  const kept = new Set(RUNTIME_STRINGS);
  const uses = new Map<string, number>();
  const use = (name: string): void => void uses.set(name, (uses.get(name) ?? 0) + 1);
  const keep = (name: string): void => void kept.add(name);

  function visit(node: Node, external: boolean, isTaggedInternal: boolean): void {
    const internal = isTaggedInternal || withCode.has(node);
    if (node.type === 'TSLiteralType') inTypes.add(node.literal);
    if (node.type === 'Literal' && typeof node.value === 'string' && !inTypes.has(node)) {
      keep(node.value);
      use(node.value);
    }
    if ('property' in node && node.property.type === 'Identifier') use(node.property.name);
    if (node.type === 'ObjectPattern') namesOf(node.properties).forEach(use);
    const isObject = node.type === 'ObjectExpression';
    const isType = node.type === 'TSInterfaceBody' || node.type === 'ClassBody';
    const members = isObject ? node.properties : isType ? node.body : node.type === 'TSTypeLiteral' && node.members;
    if (!members) return;
    const names = namesOf(members);
    const hasMethods = members.some(isMethod);
    names.forEach(use);
    namesOf(members.filter(isPublicField)).forEach(keep);
    if (external || !(isObject || hasMethods || internal)) names.forEach(keep);
    else if (!isObject) for (const name of names) own.add(name);
    else if (!hasMethods) plainObjects.push(names);
    if (!isObject && (internal || members.filter(isRequired).some(isMethod))) codeTypes.push(members);
  }

  for (const file of files) {
    for (const [index, statement] of file.tree.body.entries()) {
      const external = isTagged(file, 0, EXTERNAL) || isTagged(file, index, EXTERNAL);
      const internal = isTagged(file, index, INTERNAL);
      walk(statement, (node) => visit(node, external, internal));
    }
  }
  for (const names of plainObjects) if (!codeTypes.some((type) => fits(names, type))) names.forEach(keep);
  const free = RUNTIME_STRINGS.filter((name) => !uses.has(name) && !IMPLICIT.has(name) && name.length < 12);
  const renamed = [...own]
    .filter((name) => !kept.has(name))
    .sort((one, other) => (uses.get(other) as number) - (uses.get(one) as number) || (one < other ? -1 : 1));
  return Object.fromEntries(renamed.slice(0, free.length).map((name, rank) => [name, free[rank]]));
}
