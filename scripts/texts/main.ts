import { join, relative } from 'node:path';
import { Argument, program } from 'commander';
import { BOARDS, EACH_SCREEN } from '../../devices/boards/boards.ts';
import type { Edition } from '../../src/edition.ts';
import { isRefusal } from '../../src/refusal.ts';
import { EDITIONS, offeredEditions, translationsPath } from '../build/editions.ts';
import { sourceMessages } from '../build/messages.ts';
import { ROOT } from '../root.ts';
import { checkEdition } from './check.ts';
import { updatePoFile } from './update.ts';

const CODES = Object.keys(EDITIONS);
const isTranslation = (edition: string): boolean => edition !== 'en';

program
  .command('update', { isDefault: true })
  .description("brings the editions' PO files up to date with the source")
  .addArgument(
    new Argument('[editions...]', 'only these, starting their files if need be').choices(CODES.filter(isTranslation)),
  )
  .action((named: Edition[]) => {
    const messages = sourceMessages();
    console.log(`The source has ${messages.size} texts.`);
    for (const edition of named.length ? named : offeredEditions().filter(isTranslation)) {
      const path = translationsPath(edition);
      console.log(`${relative(process.cwd(), path)}: ${updatePoFile(path, edition, messages)} left to translate.`);
    }
  });

program
  .command('check')
  .description('builds an edition, reports its clipped and overlapping texts, and pictures every screen')
  .addArgument(new Argument('<edition>').choices(CODES))
  .option('--board <id>', 'only this board, and not one with each size of screen')
  .option('--out <folder>', 'where the pictures go', join(ROOT, 'dist/screens'))
  .action(async (edition: Edition, { board, out }: { board?: string; out: string }) => {
    const boards = board ? BOARDS.filter(({ id }) => id === board) : EACH_SCREEN;
    if (!boards.length) program.error(`There is no board "${board}".`);
    if (await checkEdition(edition, boards, out)) process.exitCode = 1;
  });

await program.parseAsync().catch((error) => {
  if (!isRefusal(error)) throw error;
  program.error(error.message);
});
