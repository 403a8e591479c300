import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Alien, Cannon, Event, Field, Flight, NONE, Shield } from '../../../src/games/invaders/field.ts';
import { createInvaders, step } from '../../../src/games/invaders/rules.ts';
import { createRandom } from '../../../src/random.ts';
import { letBotPlay, startGame } from '../../arcade/bot-play.ts';
import { matchesRedraw } from '../../arcade/random-play.ts';
import { always, has } from '../../support/expect.ts';
import { DISPLAY_PACK, EACH_SCREEN } from '../../support/firmware.ts';

const test = suite('Invaders');

const random = createRandom(1);
const NEVER = 1e6;

/** Steps until `isDone` holds for a tick's events, and returns the ticks taken. */
function run(game, isDone, fires = false) {
  for (let ticks = 1; ticks < 20_000; ticks++) if (isDone(step(game, 0, fires, random))) return ticks;
  throw new Error('It never happened');
}

function arrived(fields) {
  const game = Object.assign(createInvaders(), { bombIn: NEVER }, fields);
  run(game, () => !game.intro);
  return game;
}

function leaveOnly(game, count) {
  game.fleet.present.fill(0, count);
  game.fleet.count = count;
  return game;
}

const shieldLeft = ({ shields }) =>
  shields.tops.reduce((sum, top, x) => sum + Math.max(0, shields.bottoms[x] - top), 0);

test('the fleet speeds up as it thins out', () => {
  const sweeps = [32, 8, 1].map((count) => {
    const game = leaveOnly(arrived(), count);
    run(game, (events) => events & Event.Beat);
    return run(game, (events) => events & Event.Beat);
  });
  assert.equal(sweeps, [33, 9, 2]);
});

test('shots take a column from the bottom up, for 10 to 40 points', () => {
  const game = arrived();
  const scores = [0, 1, 2, 3].map((row) => {
    Object.assign(game.missiles[0], { x: game.fleet.xs[8 * row] + 3, y: 70 });
    run(game, (events) => events & Event.Tidied);
    return game.score;
  });
  assert.equal([scores, game.fleet.count], [[10, 30, 60, 100], 28]);
});

test('a shield stops shots until they have worn through it', () => {
  const game = arrived({ cannon: 2 * (Shield.Left + Shield.Pitch + 1) });
  const whole = shieldLeft(game);
  run(game, (events) => events & Event.AllShields, true);
  assert.ok(shieldLeft(game) < whole && !game.score);
  run(game, (events) => events & Event.Killed, true);
});

test('three bombs on the cannon end the game', () => {
  const game = arrived();
  const after = [1, 2, 3].map(() => {
    run(game, () => !game.wreckTicks);
    Object.assign(game.missiles[1], { x: (game.cannon >> 1) + 2, y: 80 });
    run(game, (events) => events & Event.Wrecked);
    return [game.lives, game.over];
  });
  assert.equal(after.flat(), [2, false, 1, false, 0, true]);
});

test('a fleet left alone flattens the shields and lands', () => {
  const game = arrived();
  run(game, () => game.over);
  assert.equal([game.lives, game.fleet.bottom, shieldLeft(game)], [3, Cannon.Top, 0]);
});

test('the bonus ship comes, and scores when hit', () => {
  const game = arrived();
  run(game, () => game.saucer > 100 && game.saucer < 200);
  Object.assign(game.missiles[0], { x: (game.saucer >> 2) + 4, y: 4 });
  assert.ok(step(game, 0, false, random) & Event.Bonus);
  assert.ok(game.score >= 100 && game.score <= 300);
  run(game, () => game.saucer === NONE);
});

test('the next wave starts lower behind new shields, and later waves bomb more', () => {
  const game = leaveOnly(arrived(), 1);
  const [bottom, whole] = [game.fleet.bottom, shieldLeft(game)];
  game.shields.bottoms.fill(0);
  Object.assign(game.missiles[0], { x: game.fleet.xs[0] + 3, y: bottom });
  run(game, () => game.fleet.count === Alien.Count);
  assert.equal([game.wave, game.fleet.bottom > bottom, shieldLeft(game)], [2, true, whole]);

  const [first, fifth] = [1, 5].map((wave) => {
    const game = arrived({ wave, bombIn: 1, lives: NEVER });
    let bombs = 0;
    for (let tick = 0; tick < 1200; tick++) {
      const isDue = game.bombIn === 1;
      step(game, 0, false, random);
      if (isDue && game.bombIn > 4) bombs++;
    }
    return bombs;
  });
  assert.ok(fifth > 1.5 * first, `${first} and ${fifth}`);
});

test('no missile ever overlaps an alien or another missile, and no alien leaves the field', async () => {
  await always(
    [fc.nat(), fc.integer({ min: 1, max: 6 })],
    (seed, wave) => {
      const [game, random] = [Object.assign(createInvaders(), { wave, lives: 12 }), createRandom(seed)];
      const { present, xs, ys } = game.fleet;
      for (let tick = 0, way = 0; !game.over && tick < 4000; tick++) {
        if (tick % 20 === 0) way = random.below(3) - 1;
        step(game, way, true, random);
        const flying = game.missiles.filter(({ x }) => x !== NONE);
        const touching = (left, top, width, height) =>
          flying.filter(({ x, y }) => x >= left && x < left + width && y < top + height && y + Flight.Length > top)
            .length;
        const isSound = (isPresent, alien) =>
          !isPresent ||
          (xs[alien] > 0 &&
            xs[alien] + Alien.Width < Field.Width &&
            !touching(xs[alien], ys[alien], Alien.Width, Alien.Height));
        assert.ok(present.every(isSound) && flying.every(({ x, y }) => touching(x, y, 1, Flight.Length) === 1));
      }
    },
    15,
  );
});

test('a whole wave leaves no trace', async () => {
  const player = await startGame('invaders', DISPLAY_PACK);
  while (player.status.wave === 1 && player.status.lives) matchesRedraw(letBotPlay(player, 4000));
  has(player.status, { wave: 2 });
});

test('the same keys give the same game on every board', async () => {
  const outcomes = [];
  for (const board of EACH_SCREEN) {
    const { score, lives, aliens } = (await startGame('invaders', board))
      .hold('b', 4000)
      .hold('a b', 400)
      .hold('b', 4000).status;
    outcomes.push({ score, lives, aliens });
  }
  assert.ok(outcomes[0].score > 0);
  assert.equal(outcomes, Array(3).fill(outcomes[0]));
});

test.run();
