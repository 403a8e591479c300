import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createGestures } from '../../src/input/gestures.ts';
import { always } from '../support/expect.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'];
const KEYS = ['a', 'b', 'x', 'y', ...DIRECTIONS, 'press'];

/** Plays steps such as `['y b', 100]`: the keys that are down, and for how long. Then lets go of all. */
function eventsOf(steps, { holdMs = 500, holds = true, onEvent = () => {} } = {}) {
  const events = [];
  const held = {};
  const note = (event) => {
    events.push(event);
    onEvent(event, gestures, held);
  };
  const gestures = createGestures(
    (key, gesture) => note(`${key} ${gesture}`),
    () => note('pause'),
    held,
  );
  gestures.configure(KEYS, holdMs, holds);
  let now = 1;
  for (const [names, ms] of [...steps, ['', 20]]) {
    gestures.change(
      KEYS.reduce((bits, key, bit) => bits | (names.split(' ').includes(key) << bit), 0),
      now,
    );
    for (const end = now + ms; now < end; now += 10) gestures.tick(now);
  }
  return events;
}

const only = (pattern, events) => events.filter((event) => pattern.test(event));
const anySteps = fc.array(
  fc.tuple(
    fc.subarray(KEYS).map((keys) => keys.join(' ')),
    fc.constantFrom(10, 60, 400, 700),
  ),
);

test('a short press is a tap, and a long one is a hold with no tap', () => {
  assert.equal(eventsOf([['a', 100]]), ['a press', 'a tap', 'a release']);
  assert.equal(only(/^(?!a repeat)/, eventsOf([['a', 3000]])), ['a press', 'a hold', 'a release']);
});

test('the hold time is the one configured', () => {
  for (const holdMs of [350, 1000]) {
    const outcome = (ms) => only(/tap|hold/, eventsOf([['b', ms]], { holdMs }));
    assert.equal([outcome(holdMs - 20), outcome(holdMs + 20)], [['b tap'], ['b hold']]);
  }
});

test('without holds, a long press is a tap, and Y with B pauses at once', () => {
  assert.equal(only(/tap|hold|pause/, eventsOf([['b', 3000]], { holds: false })), ['b tap']);
  assert.equal(only(/tap|hold|pause/, eventsOf([['y b', 200]], { holds: false })), ['pause']);
});

test('a pause that is let go too soon does nothing, however long either key then stays down', async () => {
  const key = fc.constantFrom('y', 'b');
  await always([key, key, fc.integer({ min: 17, max: 40 }), fc.nat(120)], (first, last, together, after) => {
    const steps = [
      [first, 60],
      ['y b', 10 * together],
      [last, 10 * after],
    ];
    assert.equal(only(/tap|hold|pause/, eventsOf(steps)), []);
  });
});

test('a key repeats after a delay, several times a second', () => {
  const repeats = (ms) => only(/repeat/, eventsOf([['x', ms]])).length;
  assert.is(repeats(250), 0);
  const perSecond = repeats(2000) - repeats(1000);
  assert.ok(perSecond >= 5 && perSecond <= 12, `${perSecond}`);
});

test('Y and B held together pause once and do nothing else, whichever comes first', () => {
  for (const holdMs of [350, 500, 1000]) {
    for (const first of ['y', 'b', 'y b']) {
      const events = eventsOf(
        [
          [first, 80],
          ['y b', 3000],
          [first, 900],
        ],
        { holdMs },
      );
      assert.equal(only(/^(?!. press)/, events), ['pause']);
    }
  }
});

test('rolling from B to Y, or holding any other pair, never pauses', () => {
  assert.equal(
    only(
      /tap|hold|pause/,
      eventsOf([
        ['b', 60],
        ['y b', 150],
        ['y', 60],
      ]),
    ),
    ['b tap', 'y tap'],
  );
  for (const pair of ['a b', 'x y', 'a x', 'a y', 'b x', 'y press'])
    assert.equal(only(/pause/, eventsOf([[pair, 2000]])), []);
});

test('a joystick keeps its direction however it leans, and takes the next when it leaves', () => {
  const events = eventsOf([
    ['right', 50],
    ['right up', 50],
    ['right', 50],
    ['right down', 50],
    ['down', 50],
  ]);
  assert.equal(only(/press|release/, events), ['right press', 'right release', 'down press', 'down release']);
});

test('whatever the keys do, one direction is held at a time', async () => {
  const onEvent = (_, __, held) => assert.ok(DIRECTIONS.filter((key) => held[key]).length <= 1);
  await always([anySteps], (steps) => void eventsOf(steps, { onEvent }), 300);
});

test('whatever the keys do, a press ends as one tap or one hold, unless a pause takes it', async () => {
  await always(
    [anySteps],
    (steps) => {
      const events = eventsOf(steps);
      for (const key of KEYS) {
        // Y and B may also be a pause that was let go too soon.
        const abandoned = 'yb'.includes(key) ? '|release' : '';
        const story = only(new RegExp(`^(${key} (?!repeat)|pause)`), events).map((event) => event.split(' ').at(-1));
        assert.match(
          `${story.join(' ')} `,
          new RegExp(`^((press (tap release|hold release|(hold )?pause${abandoned})|pause) )* ?$`),
        );
      }
    },
    300,
  );
});

test('a key that changed the scene does nothing more until it is pressed again', () => {
  const onEvent = (event, gestures) => event === 'y hold' && gestures.silence();
  const events = eventsOf(
    [
      ['y', 2000],
      ['', 50],
      ['y', 50],
    ],
    { onEvent },
  );
  assert.equal(events.slice(events.indexOf('y hold') + 1), ['y press', 'y tap', 'y release']);
});

test('a tap that changed the scene sends the new one no release, and no tap of a key let go with it', () => {
  const onEvent = (event, gestures) => event === 'a tap' && gestures.silence();
  assert.equal(eventsOf([['a x', 50]], { onEvent }), ['a press', 'x press', 'a tap']);
});

test.run();
