/** A part of the printed card: the screen that it pictures, and what it says. */
export interface CardPart {
  screen: 'launcher' | 'bee' | 'wordle' | 'pause' | 'settings';
  heading: string;
  lines: string[];
}

export interface CardText {
  title: string;
  parts: CardPart[];
}

/**
 * The card for a handheld with these first settings. `t` gives a text in the edition's language: under that name, the
 * build finds these texts for the translators. Buttons are named by role, as on the screen.
 */
export function cardText(
  t: (english: TemplateStringsArray) => string,
  { holds = true, quickKeys = false }: { holds?: boolean; quickKeys?: boolean },
): CardText {
  const spell = t`Move to a letter and press {choose} to add it. {back} deletes one.`;
  const enter = holds ? t`Hold {choose} to enter the word.` : t`The screen shows how to enter the word.`;
  return {
    // Translators: The title of a card that is printed and given with the handheld. Its texts may be of any length.
    title: t`Your Hivecade`,
    parts: [
      {
        screen: 'launcher',
        heading: t`Start and stop`,
        lines: [
          holds
            ? t`The word beside each button says what a press does. A yellow word says what holding it does.`
            : t`The word beside each button says what a press does.`,
          t`Move to a game with {previous} and {next}, and press {choose}.`,
          t`Switch off whenever you like. Your word game is there when you come back.`,
        ],
      },
      {
        screen: 'bee',
        heading: t`Spelling Bee`,
        lines: [
          t`Make words of four letters or more. Each needs the yellow letter, and letters may repeat.`,
          ...(quickKeys
            ? [t`Each letter shows the buttons that add it. The screen teaches the rest.`]
            : [spell, enter]),
        ],
      },
      {
        screen: 'wordle',
        heading: t`Wordle`,
        lines: [
          t`Find the five-letter word in six guesses.`,
          spell,
          enter,
          t`Green is the right letter in the right place. Yellow belongs elsewhere. Grey is not in the word.`,
        ],
      },
      {
        screen: 'pause',
        heading: t`Help, and more`,
        lines: [
          holds
            ? t`In any game, hold {back} and {choose} together.`
            : t`In any game, press {back} and {choose} together.`,
          t`There you find the rules, and the way back to the games.`,
        ],
      },
      {
        screen: 'settings',
        heading: t`Make it yours`,
        lines: [
          t`In Settings you can make the text larger and the contrast higher, or do without holding buttons.`,
          t`A dark screen is asleep: press any button. If it stays dark, plug in the USB cable.`,
        ],
      },
    ],
  };
}
