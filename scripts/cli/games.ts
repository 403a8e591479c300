import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { playBee } from '../../devices/terminal/bee.ts';
import { openTerminal } from '../../devices/terminal/terminal.ts';
import { playWordle } from '../../devices/terminal/wordle.ts';
import { type Asset, assetOf } from '../../src/asset.ts';
import { todaysDate } from '../../src/daily/local-date.ts';
import type { Edition } from '../../src/edition.ts';
import { openDictionary } from '../../src/games/bee/rules/dictionary.ts';
import { openWordList, type WordList } from '../../src/games/wordle/rules/word-list.ts';
import { BUILT_IN_LANGUAGE, LANGUAGE_NAMES, packFile } from '../../src/languages.ts';
import { define } from '../../src/meanings/define.ts';
import { refusal } from '../../src/refusal.ts';
import { beeWordsFile, EDITIONS } from '../build/editions.ts';
import { DATA_FOLDER } from '../root.ts';
import type { WordsOptions } from '../words/make-pack.ts';
import { packedMeanings, printMeaning } from './define.ts';

export const COLUMN = ['--column <names>', "the list's columns to read, by heading or number, or all"] as const;

const CODES = Object.keys(LANGUAGE_NAMES);
const BEE_CODES = Object.keys(EDITIONS) as Edition[];

const packed = (file: string): Asset => assetOf(readFileSync(join(DATA_FOLDER, file)));

async function beeWordsFor(edition: Edition): Promise<Asset> {
  if (existsSync(join(DATA_FOLDER, beeWordsFile(edition)))) return packed(beeWordsFile(edition));
  return assetOf((await import('../build/terminal-data.ts')).writeBeeWords(DATA_FOLDER, edition));
}

async function wordsFor(language: string): Promise<WordList> {
  if (language.endsWith('.pack')) return (await import('../words/make-pack.ts')).readPackFile(language);
  const code = language.trim().toLowerCase();
  if (!CODES.includes(code))
    throw refusal(`There is no language "${language}". Choose from ${CODES.join(', ')}, or name a .pack file.`);
  return openWordList(packed(packFile(code)));
}

function meaningOf(word: string): string | undefined {
  const lookUp = packedMeanings();
  return lookUp(word) && define(lookUp, word);
}

interface WordleFlags {
  language: string;
  hard?: boolean;
  daily?: boolean;
  again?: boolean;
  number?: string;
  answer?: string;
}

export function addGameCommands(program: Command): void {
  program
    .command('bee')
    .description('play the Spelling Bee in the terminal')
    .option('--language <code>', BEE_CODES.join(', '), BUILT_IN_LANGUAGE)
    .option('-n, --new', 'start a new Bee')
    .addOption(new Option('--puzzle <letters>', 'play these seven letters, key letter first').conflicts('new'))
    .addOption(new Option('--daily', "play today's Bee").conflicts(['new', 'puzzle']))
    .action(async (flags: { language: string; new?: boolean; puzzle?: string; daily?: boolean }) => {
      const wanted = flags.new ? 'new' : flags.daily ? todaysDate() : flags.puzzle?.replace(/\s/g, '');
      const language = BEE_CODES.find((code) => code === flags.language.trim().toLowerCase());
      if (!language) throw refusal(`There is no Bee in "${flags.language}". Choose from ${BEE_CODES.join(', ')}.`);
      const dictionary = openDictionary(await beeWordsFor(language));
      const meanings = language === 'en' ? packedMeanings : undefined;
      return playBee(openTerminal(), { dictionary, language, meanings, wanted });
    });

  program
    .command('wordle')
    .description('play Wordle in the terminal')
    .option('--language <code>', `${CODES.join(', ')} or a .pack file`, BUILT_IN_LANGUAGE)
    .option('--hard', 'every clue must be used')
    .addOption(new Option('--daily', "play today's puzzle").conflicts(['number', 'answer']))
    .addOption(new Option('--number <n>', 'play the puzzle with this number').conflicts('answer'))
    .option('--again', 'with --daily or --number: replay a finished puzzle, as practice')
    .option('--answer <word>', 'practise with this answer; nothing is saved')
    .action(async ({ language, hard = false, daily, number, again, answer }: WordleFlags) => {
      const words = await wordsFor(language);
      await playWordle(openTerminal(), words, {
        hard,
        answer,
        again,
        meaningOf: words.code === BUILT_IN_LANGUAGE ? meaningOf : undefined,
        wanted: daily ? todaysDate() : number,
      });
    });

  program
    .command('define')
    .description('say what a word of the Bee or an English Wordle means')
    .argument('<word>')
    .action(printMeaning);

  program
    .command('words')
    .description('make a Wordle pack from your own list')
    .argument('<file>', 'a list, a table or JSON in UTF-8, whose five-letter words are taken: at most 25,000, in 4 MB')
    .option(...COLUMN)
    .option('--name <name>', "the pack's name: 2 to 10 letters or digits (default: from the file's name)")
    .option('--accept <language>', `also accept as guesses the words of ${CODES.join(', ')} or another list`)
    .option('-o, --output <file>', 'where to write it (default: wordle-<name>.pack)')
    .action(async (file: string, options: WordsOptions) =>
      (await import('../words/make-pack.ts')).makePack(file, options),
    );
}
