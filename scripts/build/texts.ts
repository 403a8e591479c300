import { join } from 'node:path';
import type { Node } from 'acorn';
import type { Edition } from '../../src/edition.ts';
import { unaccented } from '../../src/fold.ts';
import { refusal } from '../../src/refusal.ts';
import { ROLE_BUTTONS, SLOT } from '../../src/text.ts';
import { ROOT } from '../root.ts';
import { editionNotice } from './edition-notice.ts';
import { EDITIONS } from './editions.ts';
import { type FoundText, findTexts, type Message, placeIn } from './find-texts.ts';
import { lacking, toFontCodes } from './font-codes.ts';
import { type SourceFile, walk } from './source-files.ts';
import { ENGLISH, type Translations } from './translations.ts';

const IMPORTS =
  `import{readProgramText as $text}from${JSON.stringify(join(ROOT, 'devices/kaluma/program-text.ts'))};` +
  `import{markOf as $mark}from${JSON.stringify(join(ROOT, 'src/text.ts'))};`;

/** Parts the texts of a list. */
const LIST_SEPARATOR = '\0';

export interface ExtractedTexts {
  /** Every text, end to end. */
  bytes: Uint8Array;
  /** The files that had any, by path, now reading each from flash. */
  sources: Map<string, string>;
}

/** Code to put in a node's place. */
interface Edit {
  node: Node;
  code(): string;
}

/** Writes out the constants of src/edition.ts wherever they are used, so that the bundler drops what an edition lacks. */
function constantEdits(
  { path, text, tree }: SourceFile,
  edition: Edition,
  fromFlash: (text: string) => string,
): Edit[] {
  const isSource = path === join(ROOT, 'src/edition.ts');
  const constants: Record<string, () => string> = {
    EDITION: () => JSON.stringify(edition),
    EDITION_CHARACTERS: () => JSON.stringify(EDITIONS[edition].characters),
    EDITION_NOTICE: () => (isSource || edition === 'en' ? "''" : fromFlash(editionNotice(edition))),
  };
  const edits: Edit[] = [];
  function write(name: string, node: Node): void {
    if (Object.hasOwn(constants, name)) edits.push({ node, code: constants[name] });
  }
  if (isSource) {
    walk(tree, (node) => {
      if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier') write(node.id.name, node.init as Node);
    });
  } else if (text.includes("/edition.ts'")) {
    for (const statement of tree.body.filter(({ type }) => type !== 'ImportDeclaration'))
      walk(statement, (node) => node.type === 'Identifier' && write(node.name, node));
  }
  return edits;
}

/** Only `t` turns other characters into the fonts' codes. */
function checkPlainStrings(file: SourceFile): void {
  const tagged = new Set(findTexts(file).flatMap(({ messages }) => messages.flatMap(({ literals }) => literals)));
  walk(file.tree, (node) => {
    const plain = node.type === 'Literal' ? node.value : node.type === 'TemplateElement' && node.value.cooked;
    const foreign = typeof plain === 'string' && !tagged.has(node) && /\P{ASCII}/u.exec(plain);
    if (foreign) throw lacking(foreign[0], placeIn(file, node));
  });
}

/** `store` keeps a text, and gives its offset. */
function rewrite(file: SourceFile, translations: Translations, store: (text: string) => number): string {
  const { edition } = translations;

  /** The source of a stretch of the file, with the edits that lie within it. */
  function edited({ start, end }: Pick<Node, 'start' | 'end'>): string {
    let code = '';
    for (const edit of edits) {
      if (edit.node.start < start || edit.node.end > end) continue;
      code += file.text.slice(start, edit.node.start) + edit.code();
      start = edit.node.end;
    }
    return code + file.text.slice(start, end);
  }

  /** Code that reads these wordings from flash, and fills in their values in the order that the wordings have them. */
  function read(wordings: [wording: string, message: Pick<Message, 'values'>][], place: string): string {
    const values: string[] = [];
    const texts = wordings.map(([wording, message]) => {
      const parts = wording.split(/\{(\w+)\}/).map((part, at) => {
        if (at % 2 === 0) return toFontCodes(part, edition, place);
        if (Object.hasOwn(ROLE_BUTTONS, part)) values.push(`$mark('${ROLE_BUTTONS[part]}')`);
        else if (message.values[+part]) values.push(`(${edited(message.values[+part])})`);
        else throw refusal(`${place}: {${part}} is no button. Use one of: ${Object.keys(ROLE_BUTTONS)}.`);
        return SLOT;
      });
      return parts.join('');
    });
    const stored = texts.join(LIST_SEPARATOR);
    return `$text(${store(stored)},${stored.length}${values.length ? `,[${values}]` : ''})`;
  }

  function codeFor({ node, kind, messages, count }: FoundText): string {
    const place = placeIn(file, node);
    const formsOf = (message: Message): string[] =>
      (kind === 'untranslated' ? ENGLISH : translations).formsOf(message, file.path);
    if (kind === 'list') {
      const wordings = messages.map((message): [string, Message] => [formsOf(message)[0], message]);
      return `${read(wordings, place)}.split(${JSON.stringify(LIST_SEPARATOR)})`;
    }
    const [message] = messages;
    const [one, other] = formsOf(message).map((form) =>
      read([[kind === 'unaccented' ? unaccented(form) : form, message]], place),
    );
    if (!count) return one;
    return `((${edited(count)})${EDITIONS[edition].zeroIsSingular ? '<2' : '===1'}?${one}:${other})`;
  }

  const edits: Edit[] = [
    ...findTexts(file).map((text) => ({ node: text.node, code: () => codeFor(text) })),
    ...constantEdits(file, edition, (text) => read([[text, { values: [] }]], file.path)),
  ].sort((one, other) => one.node.start - other.node.start);
  return edited({ start: 0, end: file.text.length });
}

/** Translates each t`…`, and moves it out of the code. Plain strings in the files that `isDrawn` picks are checked too. */
export function extractTexts(
  files: SourceFile[],
  isDrawn: (path: string) => boolean,
  translations: Translations = ENGLISH,
): ExtractedTexts {
  let all = '';
  function store(text: string): number {
    if (!all.includes(text)) all += text;
    return all.indexOf(text);
  }
  const sources = new Map<string, string>();
  for (const file of files) {
    if (isDrawn(file.path)) checkPlainStrings(file);
    const code = rewrite(file, translations, store);
    if (code !== file.text) sources.set(file.path, (findTexts(file).length ? IMPORTS : '') + code);
  }
  return { bytes: Buffer.from(all), sources };
}
