import { buildChosenParts } from '../../scripts/build/firmware.ts';
import { cached } from '../support/cached.ts';

export const germanParts = cached(() => buildChosenParts({ edition: 'de' }));
