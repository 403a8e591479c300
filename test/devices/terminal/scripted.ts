import { createColours } from '../../../devices/terminal/colours.ts';
import { createRandom } from '../../../src/random.ts';

let seed = 0;

/** Plays a game on a terminal that types `lines`, and returns what it printed. A function among them is called in turn. */
export async function scripted(saves, lines, play, inColour = false) {
  const printed = [];
  await play({
    colours: createColours(inColour),
    random: createRandom(seed++),
    transact: async (turn) => turn(saves),
    print: (text) => printed.push(text),
    async *lines() {
      for (const line of lines) {
        if (typeof line === 'string') yield line;
        else await line();
      }
    },
  });
  return printed.join('\n');
}
