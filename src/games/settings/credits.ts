export const CREDITS =
  'English words: SCOWL by Kevin Atkinson, and word-list; frequencies from SUBTLEX-US.\n' +
  'Other languages: the Hunspell dictionaries of each, Collatinus, zxcvbn-ts and FrequencyWords. ' +
  'Each pack carries its own licence notice.\n' +
  'Fonts: Galmuri by Lee Minseo, and Atkinson Hyperlegible Next (both OFL).\n' +
  'Runs on Kaluma. The code is under the MIT licence.';
