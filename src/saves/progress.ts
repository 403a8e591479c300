import { Field } from './record.ts';
import { type Index, isOfGame } from './save-index.ts';
import { gameOf } from './store.ts';

const MAX_LINE_LENGTH = 90;

/**
 * The note of a game's last written save that has one. With a `language`, only that one's saves count: those whose key
 * has it second. With an empty one, those whose key has no language there.
 */
export function latestNote(index: Index, game: string, language?: string): string {
  for (let at = index.indexOf(`\n${game}`); at >= 0; at = index.indexOf(`\n${game}`, at + 1)) {
    const line = index.substr(at + 1, MAX_LINE_LENGTH);
    const fields = line.split('|', Field.Json);
    const second = fields[Field.Key].split('-')[1] || '';
    const isWanted = language === undefined || (language ? second === language : second.length !== 2);
    const note = isWanted && isOfGame(line, game) && fields[Field.Note];
    if (note) return note;
  }
  return '';
}

/** The game that was saved last with `resume` set, counting only each game's last save. */
export function gameInProgress(index: Index): string | undefined {
  const lines = index.split('\n');
  for (let at = 1, seen = '|'; at < lines.length; at++) {
    const fields = lines[at].split('|', Field.Note);
    const game = gameOf(fields[Field.Key]);
    if (fields[Field.Resume] === '1' && seen.indexOf(`|${game}|`) < 0) return game;
    seen += `${game}|`;
  }
  return undefined;
}
