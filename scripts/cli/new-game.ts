import { join } from 'node:path';
import { createGameFolder } from '../new-game/create.ts';
import { ROOT } from '../root.ts';

export function newGame(name: string, { puzzle }: { puzzle?: boolean }): void {
  console.log(createGameFolder(name, process.cwd(), puzzle ? 'puzzle' : 'arcade').join('\n'));
  console.log(`\nPlay it: hivecade play --with ${name}\nPut it on a board: hivecade flash --with ${name}`);
  console.log(`The guide: ${join(ROOT, 'docs/writing-a-game.md')}`);
}
