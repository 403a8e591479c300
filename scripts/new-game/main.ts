import { program } from 'commander';
import { isRefusal } from '../../src/refusal.ts';
import { createGame } from './create.ts';

program
  .name('npm run new-game')
  .description('Creates a small working game and its test')
  .argument('<name>', 'lower-case letters and digits')
  .option('--puzzle', 'a puzzle on a grid, in place of an arcade game')
  .action((name: string, { puzzle }: { puzzle?: boolean }) => {
    try {
      console.log(createGame(name, undefined, puzzle ? 'puzzle' : 'arcade').join('\n'));
      console.log('\nIt is in the launcher now: run "npm start". docs/writing-a-game.md tells the rest.');
    } catch (error) {
      if (!isRefusal(error)) throw error;
      program.error(error.message);
    }
  })
  .parse();
