import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { answer, createMemory, NO_ARROW, nextLevel, step } from '../../../src/games/memory/rules.ts';
import { COLOURS } from '../../../src/games/memory/view.ts';
import { createRandom } from '../../../src/random.ts';
import { letBotPlay, startGame, waitFor } from '../../arcade/bot-play.ts';
import { matchesRedraw } from '../../arcade/random-play.ts';
import { always, has, shows } from '../../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN, WAVESHARE } from '../../support/firmware.ts';

const test = suite('Memory');

/** Each arrow that lights before the player's turn, with its ticks. */
function watch(memory) {
  const flashes = [];
  for (let before = NO_ARROW; memory.phase === 'watch'; before = memory.lit) {
    step(memory);
    if (memory.lit === NO_ARROW) continue;
    if (before === NO_ARROW) flashes.push([memory.lit, 0]);
    flashes.at(-1)[1]++;
  }
  return flashes;
}

/** The arrow that is lit, going by the commonest colour on the glass. */
function litArrow({ picture }) {
  const counts = COLOURS.map((colour) => picture.filter((pixel) => pixel === colour).length);
  return counts.indexOf(Math.max(...counts));
}

async function atFirstTurn(board) {
  const player = (await startGame('memory', board)).wait(900);
  const arrow = litArrow(player);
  return { player: waitFor(player, ({ phase }) => phase === 'turn'), arrow };
}

test('each level shows one more arrow, each for 750 ms with a gap, and a wrong answer ends the game at once', async () => {
  await always(
    [fc.nat(), fc.integer({ min: 0, max: 8 }), fc.nat(), fc.integer({ min: 1, max: 3 })],
    (seed, levels, at, slip) => {
      const random = createRandom(seed);
      const memory = createMemory(random);
      for (let level = 1; level <= levels; level++) {
        const flashes = watch(memory);
        assert.equal(
          flashes.map(([, ticks]) => ticks),
          Array(level).fill(45),
        );
        for (const [arrow] of flashes) answer(memory, arrow);
        for (let tick = 0; tick < 200; tick++) step(memory);
        has(memory, { phase: 'cleared', score: level, over: false });
        nextLevel(memory, random);
      }
      const arrows = watch(memory).map(([arrow]) => arrow);
      const wrongAt = at % arrows.length;
      for (const arrow of arrows.slice(0, wrongAt)) answer(memory, arrow);
      answer(memory, (arrows[wrongAt] + slip) % 4);
      has(memory, { over: true, score: levels });
    },
    50,
  );
});

test('it can be played by sight on every screen', async () => {
  for (const board of EACH_SCREEN) {
    const player = letBotPlay(await startGame('memory', board), 5600);
    has(player.status, { stage: 'play', score: 2 });
    matchesRedraw(player);
  }
});

test('the joystick answers, the answer is echoed, and the cleared level waits', async () => {
  const { player, arrow } = await atFirstTurn(WAVESHARE);
  shows(player, 'Your turn');
  assert.is(litArrow(player.tap(['up', 'right', 'down', 'left'][arrow])), arrow);
  shows(player.wait(5000), 'Well done!', 'Press a button');
  has(player.tap('press').status, { phase: 'watch', level: 2 });
});

test('a pause is no answer, and a wrong button shows the last level cleared', async () => {
  const { player, arrow } = await atFirstTurn(DISPLAY_PACK);
  player.handheld.key('y', true);
  player.wait(300).pause().tap('b').wait(1000);
  has(player.status, { stage: 'play', phase: 'turn' });
  player.tap('yabx'[(arrow + 1) % 4]);
  shows(player, 'GAME OVER', 'Levels cleared');
});

test.run();
