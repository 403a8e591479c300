import { styleText } from 'node:util';

const STYLES = ['bold', 'black', 'red', 'green', 'yellow', 'bgGray', 'bgGreen', 'bgYellow'] as const;

export type Colours = Record<(typeof STYLES)[number], (text: string) => string> & { isColorSupported: boolean };

/** A function for each style, which leaves the text plain where colour is not supported. */
export function createColours(isColorSupported: boolean): Colours {
  const painters = STYLES.map((style) => [
    style,
    (text: string) => (isColorSupported ? styleText(style, text, { validateStream: false }) : text),
  ]);
  return { ...Object.fromEntries(painters), isColorSupported };
}
