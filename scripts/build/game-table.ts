import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { GameFolder } from './games.ts';

/** A module that exports a table by game, which has the default exports of these files of each, where it has them. */
function tableOf(name: string, games: GameFolder[], files: string[]): string {
  const imports: string[] = [];
  function imported(file: string): string {
    if (!existsSync(file)) return 'undefined';
    return `part${imports.push(`import part${imports.length + 1} from ${JSON.stringify(file)};`)}`;
  }
  const entries = games.map((game) => {
    const parts = files.map((file) => imported(join(game.folder, file)));
    return `${JSON.stringify(game.id)}: ${parts.length > 1 ? `[${parts}]` : parts}`;
  });
  return `${imports.join('\n')}\nexport const ${name} = {${entries}};`;
}

/** The modules that `devices/kaluma/games.d.ts` declares. */
export const GENERATED: Record<string, (games: GameFolder[]) => string> = {
  'hivecade:games': (games) => tableOf('GAMES', games, ['index.ts', 'round.lazy.ts', 'daily.lazy.ts']),
  'hivecade:saves': (games) => tableOf('SAVE_RULES', games, ['saves.ts']),
};
