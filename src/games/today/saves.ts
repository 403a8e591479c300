import { DAYS_SAVE } from '../../daily/days.ts';
import type { SaveRules } from '../../shell/game.ts';

const rules: SaveRules = { kindOf: () => DAYS_SAVE };

export default rules;
