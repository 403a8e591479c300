import { EDITION } from '../../edition.ts';
import type { Daily, Host } from '../../shell/game.ts';
import { t } from '../../text.ts';
import { dailyCode } from './rules/decks.ts';
import { openDictionary } from './rules/dictionary.ts';
import { wasPlayed } from './rules/past.ts';
import { keyOf } from './rules/saves.ts';
import { askForAnswersOf } from './screens/other-bee.lazy.ts';

export default function dailyBee(host: Host, day: number): Daily {
  const code = dailyCode(openDictionary(host.asset('words')), day);
  const save = host.saves.list(keyOf(EDITION, code))[0];
  const progress = save ? save.note : wasPlayed({ saves: host.saves, language: EDITION }, code) ? t`Done` : '';
  return { progress, showAnswers: (back) => askForAnswersOf(host, code, back) };
}
