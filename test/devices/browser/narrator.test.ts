import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { Narrator } from '../../../devices/browser/speech/narrator.ts';
import { readPhrases } from '../../../devices/virtual/phrases.ts';
import { EDITIONS } from '../../../scripts/build/editions.ts';
import { switchOn } from '../../support/player.ts';

const SET_UPS = [
  ['pico-display', {}],
  ['pico-display-2', { turned: true }],
  ['waveshare-lcd-1.3', { holds: false, largeText: true, contrast: true }],
];

/** A player who only listens. Each function acts, and returns what is said. */
async function listener(id, settings) {
  const player = (await switchOn(BOARDS.find((board) => board.id === id))).startWith(settings);
  const narrator = new Narrator({ code: 'en', characters: EDITIONS.en.characters });
  const hear = (act?, ms = 150) => narrator.look(player.wait(ms).handheld.panel, player.status, act);
  return {
    player,
    hear,
    open: (...values) => player.open(...values) && hear('buttons'),
    press: (key) => player.call('press', key) ?? hear('buttons'),
    type: (text) => [...text].map((key) => player.call('type', key) && hear('typing', key === '\n' ? 1500 : 150)),
  };
}

for (const [id, settings] of SET_UPS) {
  test(`a Bee can be played by ear on ${id}`, async () => {
    const { open, press, type, hear, player } = await listener(id, settings);
    assert.match(open('bee', 'constri'), /Letters: C \(centre letter\), O, N, S, T, R, I\..* Buttons: /);
    assert.match(press('a'), /\b[ONSTRI]\./);
    assert.match(press('x'), 'C (centre letter).');
    const [first, ...rest] = type('coinn\b\n');
    assert.match(first, 'Typed: C.');
    assert.match(rest.at(-2), 'Deleted: N.');
    assert.match(rest.at(-1), '+1');
    assert.not.match(rest.at(-1), /Deleted|Letters|coin/);
    hear(undefined, 9000);
    const [refusal, again] = type('cot\n\n').slice(-2);
    assert.match(refusal, /short/);
    assert.is(again, refusal);
    assert.is(hear(undefined, 9000), '', 'the prompt that comes back is not said again');

    player.call('pause');
    assert.match(hear('buttons'), /^Paused.*Resume\. Help\..*Selected: Resume\./);
    assert.is(press('down'), 'Help.');
    assert.match(press('b'), /^Help\b.*letters/);
  });

  test(`a Wordle can be played by ear on ${id}`, async () => {
    const { open, press, type, player } = await listener(id, settings);
    assert.match(open('wordle', 7), /#7.*Selected: [A-Z]\./);
    const [letter] = press('a');
    assert.match(press('b'), `Typed: ${letter}.`);
    assert.equal(type('\bxxxxx\n').slice(-2), ['Typed: X.', 'Not in word list.']);
    const row = type('\b\b\b\b\bcrane\n').at(-1);
    const marks = [...player.status.marks[0]].map(
      (mark) => ({ '■': 'correct', '□': 'elsewhere', '×': 'absent' })[mark],
    );
    assert.is(row, `crane: ${[...'CRANE'].map((capital, at) => `${capital} ${marks[at]}`).join(', ')}.`);
    const last = type('moist\nbulky\nfudge\nwhelp\nvixen\n').at(-1);
    assert.match(last, new RegExp(`^vixen: .*${player.status.answer.toUpperCase()}.*Buttons: .*Next`));
  });
}

test('quick keys are told with their letters', async () => {
  const { open, press } = await listener('pico-display', { quickKeys: true });
  const [, first, second] = open('bee', 'constri').match(/\bN: ([ABXY]) ([ABXY])\./);
  assert.is(press(first.toLowerCase()), 'Now its second button.');
  assert.match(press(second.toLowerCase()), 'Typed: N.');
});

test('accents are read as such, and an arcade round is silent until it ends', async () => {
  const { open, press, type, hear, player } = await listener('pico-display', { language: 'sv' });
  player.install('sv');
  open('wordle');
  assert.equal(type('å'), ['Typed: Å.']);
  assert.ok(readPhrases(player.handheld.panel).some(({ text }) => text.includes('Ö')));
  open('invaders');
  press('b');
  const said = [];
  while (player.status.stage === 'play') said.push(player.tap('b') && hear('buttons', 1000));
  assert.match(said.pop(), 'Score');
  assert.is(said.join(''), '');
});

test('after any keys, every text that is read is on the glass', async () => {
  const player = await switchOn();
  const keys = fc.array(fc.constantFrom('a', 'b', 'x', 'y'), { minLength: 5, maxLength: 12 });
  await fc.assert(
    fc.property(fc.constantFrom('bee', 'wordle', 'launcher'), keys, (game, names) => {
      player.open(game).tap(names.join(' '));
      if (player.status.stage) return;
      for (const { text, left, right, middle } of readPhrases(player.handheld.panel)) {
        const area = {
          left: Math.max(0, left - 2),
          right: right + 2,
          top: Math.max(0, middle - 16),
          bottom: middle + 16,
        };
        for (const word of text.match(/[A-Za-z]{3,}/g) ?? [])
          assert.ok(player.find(word, area) || player.find(text, area), text);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.run();
