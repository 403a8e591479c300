import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../devices/boards/boards.ts';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { buildFirmware } from '../../scripts/build/firmware.ts';
import { shows } from '../support/expect.ts';
import { EACH_SCREEN } from '../support/firmware.ts';
import { buildWithGames } from '../support/own-games.ts';
import { Player, switchOn } from '../support/player.ts';

const test = suite('the labels of the buttons');

/** A guess is a list of labels to show in turn, on a glass that was covered before. */
const GAME = `export default (host) => ({ start() {}, status: () => ({}), guess(text) {
  const { screen } = host;
  host.show({ fullScreen: true, input() {}, enter: () => screen.fill(0, 0, screen.fullWidth, screen.fullHeight, 0xf800) });
  host.show({ input() {}, enter: () => JSON.parse(text).forEach((hints) => host.hints(hints)) });
  return '';
} })`;

const label = fc.constantFrom('', 'OK', 'Play', '{', 'Del|Hint', '}|Mix', 'Resume');
const hints = fc.record({ a: label, b: label, x: label, y: label });

test('labels that follow others look as they do when drawn afresh', async () => {
  const parts = await buildWithGames({ own: GAME });
  for (const board of BOARDS) {
    const { file } = await buildFirmware(board, parts);
    const player = new Player(new MockHandheld({ board, program: file })).wait(500);
    function pictureAfter(sequence) {
      player.call('guess', JSON.stringify(sequence));
      return Buffer.from(player.picture.slice().buffer);
    }
    const property = fc.property(fc.boolean(), fc.boolean(), hints, hints, (largeText, turned, first, second) => {
      player.startWith({ largeText, turned }).open('own');
      assert.ok(pictureAfter([first, second]).equals(pictureAfter([second])), board.id);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  }
});

test('in Large text a hold still reads as one, on every glass', async () => {
  for (const board of EACH_SCREEN) {
    const player = (await switchOn(board)).startWith({ largeText: true }).open('bee', 'constri');
    player.call('type', 'coin');
    for (const label of ['Enter', 'New'])
      assert.match(player.text, new RegExp(`hold:( \\S+){0,4}? ${label}`), board.id);
  }
});

test("in a square screen's bars, the word games name the tap that is due", async () => {
  const player = await switchOn(BOARDS.find(({ id }) => id.includes('explorer')));
  for (const game of ['bee', 'wordle']) shows(player.open(game).tap('b').wait(100), 'Add', 'Delete');
});

test.run();
