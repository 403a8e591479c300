import { relative } from 'node:path';
import type { Expression, Node } from 'acorn';
import { refusal } from '../../src/refusal.ts';
import { type SourceFile, type SourceNode, walk } from './source-files.ts';

/** What a translator gets. Values stand in it as {0}, {1} and so on, beside roles such as {choose}. */
export interface Message {
  context: string;
  english: string;
  englishPlural?: string;
  /** What each number stands for. */
  values: Expression[];
  /** Its string literals in the source. */
  literals: Node[];
}

const KINDS = ['plural', 'list', 'untranslated', 'unaccented'] as const;

/** One use of `t` from src/text.ts. */
export interface FoundText {
  node: Node;
  kind: 'text' | (typeof KINDS)[number];
  /** Only a list has several. */
  messages: Message[];
  /** What picks a plural's form. */
  count?: Expression;
  /** From a comment that starts with "Translators:". */
  note?: string;
}

export const placeIn = ({ path }: SourceFile, node: Node): string =>
  `${relative(process.cwd(), path)}:${node.loc?.start.line}`;

export const codeOf = ({ text }: SourceFile, { start, end }: Node): string => text.slice(start, end);

/** Splits `object.name`. */
function memberOf(node: SourceNode): { object: SourceNode; name: string } | undefined {
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier') return undefined;
  return { object: node.object, name: node.property.name };
}

const isT = (node: SourceNode): boolean => node.type === 'Identifier' && node.name === 't';

/** The context of `t` or of `t.context('…')`. Anything else has none. */
function contextOf(node: SourceNode): string | undefined {
  if (isT(node)) return '';
  if (node.type !== 'CallExpression') return undefined;
  const [member, sense] = [memberOf(node.callee), node.arguments[0]];
  return member?.name === 'context' && isT(member.object) && sense?.type === 'Literal' ? `${sense.value}` : undefined;
}

/** `forms` are a text, or its singular and plural. The same expression has the same number throughout. */
function readMessage(file: SourceFile, context: string, forms: SourceNode[]): Message {
  const values: Expression[] = [];
  const literals: Node[] = [];
  function numberOf(value: Expression): number {
    const known = values.findIndex((other) => codeOf(file, other) === codeOf(file, value));
    return known < 0 ? values.push(value) - 1 : known;
  }
  function wording(literal: Node, text: string): string {
    const [number] = /\{\d+\}/.exec(text) ?? [];
    if (number) throw refusal(`${placeIn(file, literal)}: ${number} is no button. Write a value as \${…}.`);
    literals.push(literal);
    return text;
  }
  const [english, englishPlural] = forms.map((form) => {
    if (form.type === 'Literal' && typeof form.value === 'string') return wording(form, form.value);
    if (form.type !== 'TemplateLiteral')
      throw refusal(`${placeIn(file, form)}: write the text itself here, in quotes or backticks.`);
    const placeholder = (value?: Expression): string => (value ? `{${numberOf(value)}}` : '');
    return form.quasis
      .map((quasi, at) => wording(quasi, quasi.value.cooked as string) + placeholder(form.expressions[at]))
      .join('');
  });
  return { context, english, englishPlural, values, literals };
}

function readText(file: SourceFile, node: SourceNode): FoundText | undefined {
  if (node.type !== 'TaggedTemplateExpression' && node.type !== 'CallExpression') return undefined;
  const [head, parts] = node.type === 'CallExpression' ? [node.callee, node.arguments] : [node.tag, [node.quasi]];
  const member = memberOf(head);
  const kind = member ? KINDS.find((name) => name === member.name) : 'text';
  const context = contextOf(member?.object ?? head);
  const isCall = kind === 'plural' || kind === 'list';
  if (!kind || context === undefined || isCall !== (node.type === 'CallExpression')) return undefined;
  if (kind !== 'plural') return { node, kind, messages: parts.map((part) => readMessage(file, context, [part])) };
  if (parts.length !== 3) throw refusal(`${placeIn(file, node)}: t.plural takes a count, a singular and a plural.`);
  return { node, kind, count: parts[0] as Expression, messages: [readMessage(file, context, parts.slice(1))] };
}

const NOTE = /^[\s*]*Translators:/;

/** The notes to translators, by where each ends. One may go on over several `//` lines. */
function notesIn({ comments, text }: SourceFile): { end: number; note: string }[] {
  const notes: { end: number; note: string }[] = [];
  for (const { start, end, value } of comments) {
    const last = notes.at(-1);
    if (NOTE.test(value)) notes.push({ end, note: value.replace(NOTE, '').trim() });
    else if (last && !text.slice(last.end, start).trim()) Object.assign(last, { end, note: last.note + value });
  }
  return notes;
}

const found = new WeakMap<SourceFile, FoundText[]>();

/** In the order in which they start, so a text comes before those within its values. */
export function findTexts(file: SourceFile): FoundText[] {
  return found.getOrInsertComputed(file, () => {
    const texts: FoundText[] = [];
    walk(file.tree, (node) => {
      const text = readText(file, node);
      if (text) texts.push(text);
    });
    texts.sort((one, other) => one.node.start - other.node.start);
    for (const { end, note } of notesIn(file)) {
      const next = texts.find(({ node }) => node.start >= end);
      if (next) next.note = note;
    }
    return texts;
  });
}
