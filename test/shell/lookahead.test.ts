import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { MockHandheld } from '../../devices/mock-runtime/mock-handheld.ts';
import { buildFirmware } from '../../scripts/build/firmware.ts';
import { has } from '../support/expect.ts';
import { DISPLAY_PACK } from '../support/firmware.ts';
import { buildWithGames } from '../support/own-games.ts';
import { Player } from '../support/player.ts';

const test = suite('parsing ahead');

const game = (head, start = '') => `${head}
  export default (host) => ({ start() { ${start} }, help: () => '', status: () => ({ opens: ++opens }) })`;

/** Its file says on the console when it is parsed. */
const announced = (name) => `let opens = 0; console.log('parsed ${name}');`;
const timesParsed = (player, name) => player.handheld.console.split(`parsed ${name}`).length - 1;

/** At the launcher, with the cursor only just on the first game. */
async function launcherWith(games) {
  const { file } = await buildFirmware(DISPLAY_PACK, await buildWithGames(games));
  return new Player(new MockHandheld({ board: DISPLAY_PACK, program: file })).wait(500).tap('b');
}

test('the game under a resting cursor is parsed once, and those that it passes over are not', async () => {
  const player = await launcherWith({ one: game(announced('one')), two: game(announced('two')) });
  player.tap('a').wait(600);
  assert.equal([timesParsed(player, 'one'), timesParsed(player, 'two')], [0, 1]);
  has(player.tap('b').status, { game: 'two' });
  assert.is(timesParsed(player, 'two'), 1);
});

test('a game starts afresh each time, whether or not it was parsed ahead', async () => {
  const player = await launcherWith({ one: game(announced('one')) });
  for (const ms of [600, 0, 600]) has(player.open('launcher').wait(ms).open('one').status, { opens: 1 });
});

test('a press at any moment of the parsing opens the whole game', async () => {
  const terms = (at) => Array.from({ length: 200 }, (_, term) => `x[${at + term}]`).join('+');
  const head = `let opens = 0; ${[1, 2, 3].map((at) => `function f${at}(x) { return ${terms(at)} }`).join('\n')}`;
  const start = 'const ones = Array(300).fill(1); opens = [f1, f2, f3].reduce((sum, f) => sum + f(ones), 0)';
  const player = await launcherWith({ one: game(head, start) });
  for (let ms = 180; ms < 360; ms += 15) has(player.open('launcher').wait(ms).open('one').status, { opens: 601 });
});

test('a game that fails as it is parsed troubles nobody until it is opened', async () => {
  const player = await launcherWith({ one: game("let opens = 0; JSON.parse('{');") });
  assert.equal(player.wait(1000).status, { game: 'launcher' });
  assert.not.match(player.handheld.console, 'hivecade:');
  assert.ok(player.tap('b').find('Sorry'));
});

test("a menu's item is parsed while the cursor rests on it, and is not chosen", async () => {
  const items = "[{ label: 'Stay', choose() {} }, { label: 'Go', calls: [page], choose: page }]";
  const start = `host.show(host.menu({ title: 'Own', items: ${items}, back: host.exit }))`;
  const player = await launcherWith({
    one: {
      'index.ts': game("import { page } from './page.lazy.ts'; let opens = 0;", start),
      'page.lazy.ts': "console.log('parsed page'); export function page() { console.log('parsed and chosen') }",
    },
  });
  assert.is(timesParsed(player.tap('b').wait(600), 'page'), 0);
  player.tap('a').wait(600);
  assert.equal([timesParsed(player, 'page'), timesParsed(player, 'and chosen')], [1, 0]);
  player.tap('b');
  assert.equal([timesParsed(player, 'page'), timesParsed(player, 'and chosen')], [1, 1]);
});

test('a menu with no items is no fault', async () => {
  const start = "host.show(host.menu({ title: 'Own', items: [], back: host.exit }))";
  const player = await launcherWith({ one: game('let opens = 0;', start) });
  has(player.tap('b').wait(600).status, { game: 'one' });
  assert.not.match(player.handheld.console, 'hivecade:');
});

test.run();
