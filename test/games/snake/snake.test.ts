import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { circuitHeading, feed } from '../../../scripts/bench/snake-circuit.ts';
import { layoutOf } from '../../../src/games/snake/layout.ts';
import { Cell, createSnake, Event, Heading, STRIDE, step, turn } from '../../../src/games/snake/rules.ts';
import { createRandom } from '../../../src/random.ts';
import { letBotPlay, startGame, waitForGameOver } from '../../arcade/bot-play.ts';
import { matchesRedraw } from '../../arcade/random-play.ts';
import { always, has, looksLike } from '../../support/expect.ts';
import { EACH_SCREEN, WAVESHARE } from '../../support/firmware.ts';

const test = suite('Snake');

const random = createRandom(1);

function move(snake, ...turns) {
  for (const heading of turns) turn(snake, heading);
  for (;;) {
    const event = step(snake, random);
    if (event) return event;
  }
}

function snakeOf(length) {
  const snake = feed(createSnake(20, 10, random), length, random);
  snake.apple = STRIDE + 1;
  return snake;
}

test('an apple scores 10 and adds a cell', () => {
  const snake = snakeOf(3);
  const { tail } = snake;
  snake.apple = snake.head + 1;
  assert.is(move(snake), Event.Ate);
  has(snake, { score: 10, length: 4, tail });
});

test('quick turns queue, and turning straight back does nothing', () => {
  const snake = snakeOf(3);
  const { head } = snake;
  move(snake, Heading.Left, Heading.Up, Heading.Left);
  assert.is(snake.head, head - STRIDE);
  move(snake);
  has(snake, { head: head - STRIDE - 1, over: false });
});

test('the cell that the tail is leaving is safe, and the rest of the body is not', () => {
  const afterLoop = (snake) => [Heading.Up, Heading.Left, Heading.Down].map((heading) => move(snake, heading)).at(-1);
  assert.is(afterLoop(snakeOf(4)), Event.Moved);
  assert.is(afterLoop(snakeOf(5)), Event.Crashed);
});

test('each wall kills, in the last cell before it', () => {
  for (const [turns, moves] of [
    [[], 16],
    [[Heading.Up], 4],
    [[Heading.Down], 5],
    [[Heading.Up, Heading.Left], 4],
  ]) {
    const snake = snakeOf(3);
    for (const heading of turns) turn(snake, heading);
    for (let left = moves; left; left--) assert.is(move(snake), Event.Moved);
    assert.is(move(snake), Event.Crashed);
  }
});

test('apples fall only on free cells, and a full board is a win', async () => {
  await always(
    [fc.nat()],
    (seed) => {
      const snake = createSnake(6, 4, createRandom(seed));
      while (!snake.over) {
        assert.is(snake.cells[snake.apple], Cell.Free);
        move(snake, circuitHeading(snake));
      }
      has(snake, { won: true, length: 24, score: 210 });
    },
    30,
  );
});

test('the board of every screen can be filled', () => {
  for (const { screen } of EACH_SCREEN) {
    const { columns, rows } = layoutOf(screen.width, screen.height);
    assert.ok(feed(createSnake(columns, rows, random), columns * rows, random).won);
  }
});

test('a growing snake leaves no trace on any screen', async () => {
  for (const board of EACH_SCREEN) {
    const player = letBotPlay(await startGame('snake', board), 8000);
    assert.ok(player.status.score >= 20);
    matchesRedraw(player);
  }
});

test('the first button of a pause does not steer into a wall', async () => {
  const player = (await startGame('snake')).tap('y').wait(1500).tap('a').wait(150);
  player.handheld.key('y', true);
  player.wait(140).pause().tap('b').wait(2000);
  has(player.status, { stage: 'play' });
});

test('the joystick steers as the buttons do', async () => {
  const after = async (keys) => (await startGame('snake', WAVESHARE)).tap(keys).wait(1000);
  looksLike(await after('up left down'), (await after('b x y')).picture);
  assert.not.equal((await after('up')).picture, (await after('down')).picture);
});

test('after the guard any direction restarts, and holding Y leaves', async () => {
  const player = await startGame('snake', WAVESHARE);
  for (const key of ['up', 'down', 'left', 'right', 'a', 'b', 'x', 'y']) {
    has(waitForGameOver(player).tap(key).status, { stage: 'over' });
    has(player.wait(500).tap(key).status, { stage: 'play' });
  }
  has(waitForGameOver(player).wait(550).hold('y').status, { game: 'launcher' });
});

test.run();
