import { EDITION } from '../../edition.ts';
import { ownName } from '../../languages.ts';
import { Need, type SaveRules } from '../../shell/game.ts';
import { readFirstRelease } from './rules/first-release.lazy.ts';
import { BEE_SAVE, FIRST_RELEASE_KEYS, PAST_SAVE, PLAYER_SAVE, playerKey } from './rules/saves.ts';

function languageOf(key: string): string {
  const second = key.split('-')[1];
  return second && second.length === 2 ? second : 'en';
}

const rules: SaveRules = {
  kindOf(key) {
    if (FIRST_RELEASE_KEYS.includes(key)) return Object.assign({}, BEE_SAVE, { read: readFirstRelease });
    return key === playerKey(languageOf(key)) ? PLAYER_SAVE : /-past\d$/.test(key) ? PAST_SAVE : BEE_SAVE;
  },
  partOf: (key) => ownName(languageOf(key)),
  needOf: (key) => (languageOf(key) === EDITION ? Need.Kept : Need.Away),
};

export default rules;
