import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Court, createPong, Event, Paddle, Speed, step } from '../../../src/games/pong/rules.ts';
import { createRandom } from '../../../src/random.ts';
import { letBotPlay, startGame } from '../../arcade/bot-play.ts';
import { matchesRedraw } from '../../arcade/random-play.ts';
import { always, has } from '../../support/expect.ts';
import { EACH_SCREEN, WAVESHARE } from '../../support/firmware.ts';

const test = suite('Pong');

const random = createRandom(1);
const inFlight = (fields) => Object.assign(createPong(), { serveIn: 0 }, fields);
const speeds = fc.integer({ min: 0, max: 5 }).map((gains) => Speed.Base + gains * Speed.Gain);
const between = (min, max) => fc.integer({ min, max });

function hit(offset, dy, fields) {
  const pong = inFlight({ x: Court.Size / 2 + offset, y: Court.Size - 1, dy, ...fields });
  step(pong, 0, random);
  return pong;
}

test('at any speed, the paddle returns what it reaches for 10 points, and nothing else', async () => {
  await always([speeds, between(-600, 600)], (dy, offset) => {
    const pong = hit(offset, dy);
    const isReached = Math.abs(offset) <= Paddle.Reach;
    assert.equal([pong.score, pong.dy < 0], [isReached ? 10 : 0, isReached]);
  });
});

test('the ends speed the ball up and angle it outwards; the middle restores the base speed, whatever the score', async () => {
  await always([speeds, between(-Paddle.Reach, Paddle.Reach), between(0, 9999)], (dy, offset, score) => {
    const pong = hit(offset, dy, { score });
    if (Math.abs(offset) <= Paddle.Middle) assert.is(pong.dy, -Speed.Base);
    else assert.equal([-pong.dy, Math.sign(pong.dx)], [Math.min(Speed.Top, dy + Speed.Gain), Math.sign(offset)]);
  });
});

test('a corner bounces the ball once, and it leaves', async () => {
  await always([speeds, between(1, 60), between(0, 60), fc.boolean()], (speed, x, y, isLow) => {
    const pong = inFlight({
      x,
      y: isLow ? Court.Size - y : y,
      dx: -64,
      dy: isLow ? speed : -speed,
      paddle: Paddle.Stop,
    });
    const events = Array.from({ length: 20 }, () => step(pong, 0, random));
    assert.is(events.filter((event) => event === Event.Return).length, isLow ? 1 : 0);
    assert.ok(events.filter(Boolean).length <= 2 && pong.x > 500 && pong.y > 500 && pong.y < Court.Size - 500);
  });
});

test('the ball never leaves the court or enters the paddle, and three misses end the game', async () => {
  await always(
    [fc.nat()],
    (seed) => {
      const [pong, random] = [createPong(), createRandom(seed)];
      let misses = 0;
      for (let tick = 0; !pong.over; tick++) {
        const way = tick < 1500 ? Math.sign(pong.x - pong.paddle + random.below(900) - 450) : -1;
        if (step(pong, way, random) === Event.Miss) misses++;
        assert.ok(pong.x >= 0 && pong.x <= Court.Size && pong.y >= 0 && pong.y <= Court.Floor);
        assert.ok(pong.y <= Court.Size || Math.abs(pong.x - pong.paddle) > Paddle.Reach);
      }
      assert.is(misses, 3);
    },
    20,
  );
});

test('a rally leaves no trace on any screen', async () => {
  for (const board of EACH_SCREEN) {
    const player = letBotPlay(await startGame('pong', board), 7000);
    has(player.status, { score: 30, lives: 3 });
    matchesRedraw(player);
  }
});

test('the joystick moves the paddle as X and A do', async () => {
  const after = async (key) => (await startGame('pong', WAVESHARE)).hold(key, 1000).picture;
  assert.equal(await after('left'), await after('x'));
  assert.equal(await after('right'), await after('a'));
  assert.not.equal(await after('left'), await after('right'));
});

test.run();
