import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { tsPlugin } from '@sveltejs/acorn-typescript';
import { type AnyNode, type Comment, type Node, Parser, type Program } from 'acorn';

/** The TypeScript nodes that the build looks into. Acorn's types know only JavaScript. */
type TypeNode = Node &
  (
    | {
        type: 'TSInterfaceDeclaration';
        id: { name: string };
        extends?: { expression: { name?: string } }[];
        body: SourceNode & { body: SourceNode[] };
      }
    | { type: 'TSInterfaceBody'; body: SourceNode[] }
    | { type: 'TSLiteralType'; literal: SourceNode }
    | { type: 'TSTypeLiteral'; members: SourceNode[] }
    | { type: 'TSMethodSignature' | 'TSPropertySignature'; key: AnyNode; computed?: boolean; optional?: boolean }
  );

export type SourceNode = AnyNode | TypeNode;

/** A TypeScript file of the firmware, with its types still in it. */
export interface SourceFile {
  path: string;
  text: string;
  tree: Program;
  comments: Comment[];
}

const TypeScriptParser = Parser.extend(tsPlugin());

export function parseSource(path: string, text: string): SourceFile {
  const comments: Comment[] = [];
  const options = { ecmaVersion: 'latest', sourceType: 'module', locations: true, onComment: comments } as const;
  return { path, text, tree: TypeScriptParser.parse(text, options), comments };
}

const isNode = (value: unknown): value is SourceNode => typeof (value as Node | undefined)?.type === 'string';

/** Visits a node and then all within it, types included, which acorn-walk cannot enter. */
export function walk(node: SourceNode, visit: (node: SourceNode) => void): void {
  visit(node);
  for (const child of Object.values(node).flat()) if (isNode(child)) walk(child, visit);
}

const parsed = new Map<string, SourceFile>();

export function readSource(path: string): SourceFile {
  const text = readFileSync(path, 'utf8');
  if (parsed.get(path)?.text !== text) parsed.set(path, parseSource(path, text));
  return parsed.get(path) as SourceFile;
}

/** These files, and all that they import, if only for types. */
export function withImports(files: SourceFile[]): SourceFile[] {
  const all = new Set(files);
  for (const { path, tree } of all) {
    for (const statement of tree.body) {
      const from = 'source' in statement ? (statement.source?.value as string | undefined) : undefined;
      const imported = from?.startsWith('.') && from.endsWith('.ts') && resolve(dirname(path), from);
      if (imported && existsSync(imported)) all.add(readSource(imported));
    }
  }
  return [...all];
}
