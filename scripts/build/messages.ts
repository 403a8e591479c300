import { globSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../src/refusal.ts';
import { ROOT } from '../root.ts';
import { codeOf, findTexts, type Message } from './find-texts.ts';
import { readSource, type SourceFile, walk } from './source-files.ts';

/** The files whose texts are translated. */
const TRANSLATED = ['src/**/*.ts', 'devices/{inbox,kaluma}/*.ts', 'devices/setup/card-text.ts'];

export const TITLE_CONTEXT = 'game title';

export type Wording = Pick<Message, 'context' | 'english' | 'englishPlural'>;

/** A message, and all that the source tells of it. */
export interface SourceMessage extends Wording {
  /** Each is `file:line`, from the package's folder. */
  places: string[];
  notes: Set<string>;
}

/** What tells one message from another, in gettext's own way. */
export const keyOf = ({ context, english }: Wording): string => `${context}\x04${english}`;

interface Use extends Wording {
  line?: number;
  notes: (string | undefined)[];
}

function titlesIn(file: SourceFile): Use[] {
  const titles: Use[] = [];
  walk(file.tree, (node) => {
    if (node.type === 'Property' && codeOf(file, node.key) === 'title' && node.value.type === 'Literal')
      titles.push({ context: TITLE_CONTEXT, english: `${node.value.value}`, line: node.loc?.start.line, notes: [] });
  });
  return titles;
}

function textsIn(file: SourceFile): Use[] {
  return findTexts(file)
    .filter(({ kind }) => kind !== 'untranslated')
    .flatMap(({ node, kind, note, messages }) =>
      messages.map((message) => ({
        ...message,
        line: node.loc?.start.line,
        notes: [
          note,
          kind === 'unaccented' ? 'Shown without accents, in at most two lines of 20 characters.' : undefined,
          ...message.values.map((value, number) => `{${number}} is ${codeOf(file, value).replace(/\s+/g, ' ')}`),
        ],
      })),
    );
}

/** Every message that is to be translated, by its key, whichever games a build leaves out. */
export function sourceMessages(): Map<string, SourceMessage> {
  const messages = new Map<string, SourceMessage>();
  const paths = globSync(TRANSLATED, { cwd: ROOT, exclude: ['**/*.d.ts'] }).map((path) => path.replaceAll('\\', '/'));
  for (const path of paths.sort()) {
    const file = readSource(join(ROOT, path));
    for (const use of path.endsWith('/meta.ts') ? titlesIn(file) : textsIn(file)) {
      // Signs and figures alone read the same in every language, unless a note says otherwise.
      if (!use.notes[0] && !/\p{L}/u.test(use.english.replace(/\{\w+\}/g, ''))) continue;
      const { context, english, englishPlural } = use;
      const message = messages.getOrInsert(keyOf(use), {
        context,
        english,
        englishPlural,
        places: [],
        notes: new Set(),
      });
      if (message.englishPlural !== englishPlural)
        throw refusal(
          `${path}:${use.line}: "${english}" has another plural at ${message.places[0]}. Give one a context.`,
        );
      message.places.push(`${path}:${use.line}`);
      for (const note of use.notes) if (note) message.notes.add(note);
    }
  }
  return messages;
}
