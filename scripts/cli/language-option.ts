import { BUILT_IN_LANGUAGE } from '../../src/languages.ts';
import { refusal } from '../../src/refusal.ts';
import { buildPack, MAX_PACK_BYTES, PACK_LANGUAGES, packCode } from '../build/packs.ts';
import type { Pack } from '../install/packs.ts';
import { readUserFile } from './user-file.ts';

function packsNamed(choice: string): Pack[] {
  if (/\.pack$/i.test(choice)) {
    return [readUserFile(choice, MAX_PACK_BYTES, (file) => ({ code: packCode(new Uint8Array(file)), bytes: file }))];
  }
  const code = choice.toLowerCase();
  if (code === 'all') return PACK_LANGUAGES.flatMap(packsNamed);
  if (code === BUILT_IN_LANGUAGE) return [];
  if (PACK_LANGUAGES.includes(code)) return [{ code, bytes: buildPack(code) }];
  throw refusal(`There is no language "${choice}". Choose from ${PACK_LANGUAGES.join(', ')}, all, or a .pack file.`);
}

/** The packs that `--languages` names, each once. */
export function choosePacks(choices: string[]): Pack[] {
  const packs = new Map<string, Pack>();
  for (const pack of choices.flatMap(packsNamed)) {
    if (Buffer.compare((packs.get(pack.code) ?? pack).bytes, pack.bytes)) {
      throw refusal(`Two different packs have the code "${pack.code}", and a board holds only one. Leave one out.`);
    }
    packs.set(pack.code, pack);
  }
  return [...packs.values()];
}
