import { eachOnce, MAX_PACK_BYTES, ownPack, type Pack } from '../../devices/flash-image/packs.ts';
import type { Edition } from '../../src/edition.ts';
import { refusal } from '../../src/refusal.ts';
import { buildPack, packLanguages } from '../build/packs.ts';
import { readUserFile } from './user-file.ts';

function packsNamed(choice: string, edition: Edition): Pack[] {
  if (/\.pack$/i.test(choice)) return [readUserFile(choice, MAX_PACK_BYTES, ownPack)];
  const [code, offered] = [choice.toLowerCase(), packLanguages(edition)];
  if (code === 'all') return offered.flatMap((each) => packsNamed(each, edition));
  if (code === edition) return [];
  if (offered.includes(code)) return [{ code, bytes: buildPack(code) }];
  throw refusal(`There is no language "${choice}". Choose from ${offered.join(', ')}, all, or a .pack file.`);
}

/** The packs that `--languages` names, each once. The edition's own language is built in. */
export const choosePacks = (choices: string[], edition: Edition = 'en'): Pack[] =>
  eachOnce(choices.flatMap((choice) => packsNamed(choice, edition)));
