import { join, relative } from 'node:path';
import type { Node, TaggedTemplateExpression } from 'acorn';
import { ACCENTED, ACCENTED_CODES, Sign } from '../../src/draw/characters.ts';
import { refusal } from '../../src/refusal.ts';
import { ROLE_BUTTONS, SLOT } from '../../src/text.ts';
import { ROOT } from '../root.ts';
import { type SourceFile, type SourceNode, walk } from './source-files.ts';

const CODES = new Map([
  ...[...ACCENTED].map((letter, index): [string, string] => [letter, ACCENTED_CODES[index]]),
  ['◀', Sign.Left],
  ['▶', Sign.Right],
]);

/** The other ASCII characters have given their places to accented letters and signs. */
const IN_EVERY_FONT = /[\n -?A-Za-z|]/;

const IMPORTS =
  `import{readProgramText as $text}from${JSON.stringify(join(ROOT, 'devices/kaluma/program-text.ts'))};` +
  `import{markOf as $mark}from${JSON.stringify(join(ROOT, 'src/text.ts'))};`;

function lacking(character: string, place: string): Error {
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  return refusal(`${place}: the fonts have no "${character}" (U+${code}).`);
}

/** A text as the fonts draw it. `place` says where it was written. */
export function toFontCodes(text: string, place: string): string {
  return text.replace(/./gsu, (character) => {
    if (!CODES.has(character) && !IN_EVERY_FONT.test(character)) throw lacking(character, place);
    return CODES.get(character) ?? character;
  });
}

const isText = (node: SourceNode): node is TaggedTemplateExpression =>
  node.type === 'TaggedTemplateExpression' && node.tag.type === 'Identifier' && node.tag.name === 't';

export interface ExtractedTexts {
  /** Every text, end to end. */
  bytes: Uint8Array;
  /** The files that had any, by path, now reading each from flash. */
  sources: Map<string, string>;
}

/** Moves each t`…` out of the code. Plain strings in the files that `isDrawn` picks are checked too. */
export function extractTexts(files: SourceFile[], isDrawn: (path: string) => boolean): ExtractedTexts {
  let all = '';
  const sources = new Map<string, string>();
  for (const { path, text, tree } of files) {
    const placeOf = (node: Node): string => `${relative(process.cwd(), path)}:${node.loc?.start.line}`;
    const edits: [start: number, end: number, code: string][] = [];
    const tagged = new Set<Node>();

    function extract(node: TaggedTemplateExpression): void {
      const { quasis, expressions } = node.quasi;
      // The code that takes the place of each stretch between two expressions.
      const marks = quasis.map(() => '');
      const stretches = quasis.map((quasi, index) => {
        tagged.add(quasi);
        const parts = (quasi.value.cooked as string).split(/\{(\w+)\}/).map((part, at) => {
          if (at % 2 === 0) return toFontCodes(part, placeOf(node));
          if (!Object.hasOwn(ROLE_BUTTONS, part))
            throw refusal(`${placeOf(node)}: {${part}} is no button. Use one of: ${Object.keys(ROLE_BUTTONS)}.`);
          marks[index] += `$mark('${ROLE_BUTTONS[part]}'),`;
          return SLOT;
        });
        return parts.join('');
      });
      const stored = stretches.join(SLOT);
      if (!all.includes(stored)) all += stored;
      const [open, close] = stored.includes(SLOT) ? [',[', '])'] : ['', ')'];
      marks.forEach((mark, index) => {
        const start = (index ? expressions[index - 1].end : node.start) as number;
        const end = (expressions[index] ? expressions[index].start : node.end) as number;
        const before = index ? '),' : `$text(${all.indexOf(stored)},${stored.length}${open}`;
        // Keeping the line breaks keeps the line numbers in error messages.
        const breaks = text.slice(start, end).replace(/[^\n]/g, '');
        edits.push([start, end, `${before}${breaks}${mark}${expressions[index] ? '(' : close}`]);
      });
    }

    walk(tree, (node) => {
      if (isText(node)) extract(node);
      const plain = node.type === 'Literal' ? node.value : node.type === 'TemplateElement' && node.value.cooked;
      const foreign = typeof plain === 'string' && !tagged.has(node) && isDrawn(path) && /\P{ASCII}/u.exec(plain);
      if (foreign) throw lacking(foreign[0], placeOf(node));
    });
    if (!edits.length) continue;
    edits.sort(([one], [other]) => other - one);
    const edited = edits.reduce((code, [start, end, edit]) => code.slice(0, start) + edit + code.slice(end), text);
    sources.set(path, IMPORTS + edited);
  }
  return { bytes: Buffer.from(all), sources };
}
