import * as fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { PIECE_PARAMETERS } from '../../../devices/kaluma/chunk-format.ts';
import { MockHandheld, TIGHT_HEAP } from '../../../devices/mock-runtime/mock-handheld.ts';
import { planChunks } from '../../../scripts/build/chunks.ts';
import { readDeclarations } from '../../../scripts/build/declarations.ts';
import { buildFirmware } from '../../../scripts/build/firmware.ts';
import { addLikelyCalls } from '../../../scripts/build/likely-calls.ts';
import { link } from '../../../scripts/build/link.ts';
import { has, rejects } from '../../support/expect.ts';
import { DISPLAY_PACK, sharedParts } from '../../support/firmware.ts';
import { buildWithGames } from '../../support/own-games.ts';
import { Player } from '../../support/player.ts';

const test = suite('the linked program');
const allCode = ({ program }) => program.chunks.flatMap(({ pieces }) => pieces);

async function playing(files, options) {
  const { file } = await buildFirmware(DISPLAY_PACK, await buildWithGames({ own: files }));
  return new Player(new MockHandheld({ board: DISPLAY_PACK, program: file, ...options })).wait(500).open('own');
}

const gameWith = (status, head = '') => `${head}\nexport default () => ({ start() {}, status: () => (${status}) })`;

/** Functions in files, some lazy. Each adds up a number of its own and the calls that it makes to later ones. */
const functions = fc.array(
  fc.record({ file: fc.nat(5), calls: fc.array(fc.nat(20), { maxLength: 3 }), padding: fc.nat(400) }),
  { minLength: 2, maxLength: 10 },
);

test('a program in chunks gives what it gives whole, and stores each function once', async () => {
  const property = fc.asyncProperty(functions, async (all) => {
    const bundle = all.map(({ file, calls, padding }, at) => {
      const called = at + 1 < all.length ? calls.map((step) => `+f${at + 1 + (step % (all.length - at - 1))}(x)`) : [];
      const path = at ? `f${file}${file & 1 ? '.lazy' : ''}.ts` : 'main.ts';
      return `// a/${path}\nfunction f${at}(x){return ${70_000 + at}*x${called.join('')}${'+x'.repeat(padding)}}`;
    });
    const program = readDeclarations(`${bundle.join('\n')}\nexport{f0 as default}`, (file) => file.includes('lazy'));
    const chunks = await link(program, planChunks(program, { startUp: ['a/main.ts'] }));
    function load(id) {
      const exports = [];
      const lazy = (other, index) => (x) => load(other)[index](x);
      for (const piece of chunks[id].pieces) new Function(PIECE_PARAMETERS, piece)(load, lazy, exports);
      return exports;
    }
    assert.is(load(0)[0](3), new Function(`${bundle.join('\n')};return f0(3)`)());
    const numbers = chunks.flatMap(({ pieces }) => pieces.join().match(/700\d\d/g) ?? []);
    assert.is(new Set(numbers).size, numbers.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('every piece is strict, the arcade is stored once, and no sentence is in the code', async () => {
  const parts = await sharedParts();
  const code = allCode(parts);
  assert.equal(
    code.filter((piece) => !piece.startsWith('"use strict"')),
    [],
  );
  assert.is(code.join().split('"art/').length + code.join().split('`art/').length, 3);
  assert.match(Buffer.from(parts.program.texts).toString(), 'Battery low');
  const sentences = code.join().match(/["'`][A-Z][a-z]+ [a-z]+ [a-z]+ [a-z]+[ .]/g) ?? [];
  assert.equal(
    sentences.filter((sentence) => !sentence.includes('The program was replaced')),
    [],
  );
});

test('texts take values and marks in any order, and data keeps its names', async () => {
  const head = `import { t } from 'SRC/text.ts';
    interface Own { lineEnd: number; isShown: string }
    const own: Own = JSON.parse('{"lineEnd":4,"isShown":"$&"}');`;
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  const text = 't`{back}${own.lineEnd}, ${t`in {choose}`}\n{next} ${own.isShown}◀`';
  has((await playing(gameWith(`{ clearBelow: ${text} }`, head))).status, { clearBelow: 'Y4, in B\nA $&{' });
});

test("a game's own types cannot rename what the build hands the firmware, or what a class saves", async () => {
  const head = `interface Own { layout: 1; keyProgram: 1; controls: 1; dc: 1; act(): void }
    class Saved { tally = 3; act() {} }`;
  has((await playing(gameWith('{ saved: new Saved() }', head))).status, { saved: { tally: 3 } });
});

test('a lazy file shares the variables of a file that both use', async () => {
  const player = await playing({
    'index.ts': gameWith(
      '{ counts: [next(), later(), next()] }',
      "import { next } from './count.ts'; import { later } from './more.lazy.ts';",
    ),
    'count.ts': 'let count = 0; for (let at = 0; at < 5; at++) count += 2; export const next = () => ++count;',
    'more.lazy.ts': "import { next } from './count.ts'; export function later() { return next(); }",
  });
  has(player.status, { counts: [11, 12, 13] });
});

test("a lazy file's variables and objects outlast a tight heap, and start afresh once the game is left", async () => {
  const counters = {
    variable: 'let count = 0; export const next = () => ++count;',
    object: 'const state = { count: 0 }; export const next = () => ++state.count;',
    array: 'const calls = []; export function next() { return calls.push(0); }',
    closure: 'const make = (count = 0) => () => ++count; const step = make(); export const next = () => step();',
    property: 'export function next() { next.count = (next.count || 0) + 1; return next.count; }',
    loop: 'let count = 0; export function next() { for (count of [count + 1]); return count; }',
  };
  const names = Object.keys(counters);
  const imports = names.map((name) => `import { next as ${name} } from './${name}.lazy.ts';`).join('');
  const files = Object.fromEntries(names.map((name) => [`${name}.lazy.ts`, counters[name]]));
  const index = gameWith(`{ counts: [${names.map((name) => `${name}()`)}] }`, imports);
  const player = await playing({ ...files, 'index.ts': index }, { freeHeap: TIGHT_HEAP });
  for (const count of [1, 2, 3, 4]) has(player.wait(1500).status, { counts: names.map(() => count) });
  has(player.open('launcher').open('own').status, { counts: names.map(() => 1) });
});

test('a tight heap does let a lazy file go', async () => {
  const files = {
    'index.ts': gameWith(
      '{ isSame: own() === first() }',
      "import { own } from './own.lazy.ts'; let kept; const first = () => (kept = kept || own());",
    ),
    'own.lazy.ts': 'function inner() {} export const own = () => inner;',
  };
  for (const [freeHeap, isSame] of [
    [undefined, true],
    [TIGHT_HEAP, false],
  ]) {
    const player = await playing(files, { freeHeap });
    has(player.status, { isSame: true });
    has(player.wait(1500).status, { isSame });
  }
});

test('the build finds what a menu item or a scene leads to, and keeps what the game has said itself', () => {
  const bundle = `// a/pages.lazy.ts
function first(){} function second(){} function later(){}
// a/main.ts
function helper(){second()}
function main(){
  const go=()=>helper();
  return [{label:1,choose:()=>first()},{label:2,choose:go},{label:3,choose:first},{label:4,calls:[later],choose:first},
    {label:5,choose(){return()=>later()}},{enter(){},input(key){key?first():go()}}];
}
export{main as default}`;
  const program = readDeclarations(bundle, (file) => file.includes('lazy'));
  addLikelyCalls(program, {});
  const made = new Function(`${program.declarations.map(({ code }) => code).join('\n')};return main()`)();
  const scene = made.pop();
  assert.equal(
    made.map(({ calls }) => calls?.map(({ name }) => name).join()),
    ['first', 'second', 'first', 'later', undefined],
  );
  assert.equal(
    scene.likelyCalls().map(({ name }) => name),
    ['first', 'second'],
  );
});

test('text that the fonts lack is refused by file, line and character', async () => {
  for (const [code, ...patterns] of [
    ['t`one — two`', 'index.ts:2', '"—" (U+2014)'],
    ["'Zoë'", 'index.ts:2', '"ë"'],
    ['t`me@home`', '"@"'],
    ['t`Hold {fire}`', '{fire} is no button'],
  ])
    await rejects(buildWithGames({ own: gameWith(code, "import { t } from 'SRC/text.ts';") }), ...patterns);
});

test('code that the heap cannot hold is refused, with the cure', async () => {
  const sum = (at, length) => Array.from({ length }, (_, term) => `x[${at * 1000 + term}]`).join('*');
  await rejects(
    buildWithGames({ own: `export default (x) => ${sum(1, 900)}` }),
    /function of own takes \d+ bytes.*Split/,
  );
  const many = [1, 2, 3, 4, 5, 6, 7, 8].map((at) => `function f${at}(x) { return ${sum(at, 400)} }`);
  const all = `${many.join('\n')}\nexport default () => [f1, f2, f3, f4, f5, f6, f7, f8]`;
  await rejects(buildWithGames({ own: all }), /index\.ts takes \d+ bytes.*lazy/);
});

test.run();
