import { isLanguage, languageName, ownName } from '../../src/languages.ts';
import { byId, create } from '../browser/dom.ts';
import { boardPicture } from '../setup/board-picture.ts';
import { counted } from '../setup/elements.ts';
import type { Connected } from './handheld.ts';

const ADVICE: Record<Connected['program'], string> = {
  same: 'It is up to date.',
  other: 'There is an update. Your saved games stay as they are.',
  missing:
    'The games do not start on it: an update was cut short, or they were never put on. Any saved games are safe. ' +
    'Check the choices below, and update it.',
  foreign: 'Its games were built specially, so this page cannot update them. Everything else here works.',
  unknown: 'This page could not look for an update. Are you online?',
};

function describeGift({ gift }: Connected): string {
  const parts = [
    gift.owner && `For ${gift.owner}`,
    gift.greeting && `“${gift.greeting}”`,
    gift.words && counted(gift.words.split(' ').length, 'own word'),
    gift.firstBee && `First Bee ${gift.firstBee.toUpperCase()}`,
    gift.firstSettings && 'First settings',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function showSummary(handheld: Connected): void {
  const { board, running, edition, packs, hasMeanings, program } = handheld;
  const languages = [...new Set([...(running ? [edition] : []), ...packs.filter(isLanguage)])];
  const rows = {
    Board: board?.name ?? running?.board ?? 'Not known',
    Language: running ? ownName(edition) : 'Not known',
    Version: running?.version,
    Wordle: languages.map(languageName).join(', '),
    'Own lists': packs.flatMap((code) => (isLanguage(code) ? [] : languageName(code))).join(', '),
    Meanings: hasMeanings && edition === 'en' && 'For English words',
    Gift: describeGift(handheld),
  };
  byId('facts').replaceChildren(
    ...Object.entries(rows).flatMap(([name, value]) => [create('dt', name), create('dd', value || 'None')]),
  );
  byId('board-picture').replaceChildren(...(board ? [boardPicture(board)] : []));
  byId('advice').textContent = ADVICE[program];
  byId('update-now').hidden = program !== 'other';
}
