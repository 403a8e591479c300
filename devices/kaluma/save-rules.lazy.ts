import { SAVE_RULES } from 'hivecade:saves';
import type { Platform } from '../../src/shell/platform.ts';

export const saveRules: Platform['saveRules'] = () => SAVE_RULES;
