import { installedLanguages, isLanguage, ownName } from '../../languages.ts';
import { Need, type SaveRules } from '../../shell/game.ts';
import { isPastKey, PAST_SAVE, WORDLE_SAVE } from './rules/save.ts';
import { isKeyOfInstalledList } from './screens/pack.lazy.ts';

const codeOf = (key: string): string => key.split('-')[1] || key;

const rules: SaveRules = {
  kindOf: (key) => (isPastKey(key) ? PAST_SAVE : WORDLE_SAVE),
  partOf: (key) => ownName(codeOf(key)),
  needOf(key, installed): Need {
    const code = codeOf(key);
    if (isLanguage(code)) return installedLanguages(installed.files()).includes(code) ? Need.Kept : Need.Away;
    return isKeyOfInstalledList(installed, code, key) ? Need.Small : Need.Gone;
  },
};

export default rules;
