/** Made by the build, from the folders that hold games. */
declare module 'hivecade:games' {
  export const GAMES: import('../../src/shell/platform.ts').Platform['games'];
}

declare module 'hivecade:saves' {
  export const SAVE_RULES: Record<string, import('../../src/shell/game.ts').SaveRules | undefined>;
}
