import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { compileModule } from '../../../scripts/build/compile.ts';
import { checkSyntax } from '../../../scripts/build/syntax.ts';
import { rejects } from '../../support/expect.ts';
import { scratchFolder } from '../../support/scratch.ts';

function sourceFile(text) {
  const path = join(scratchFolder(), 'game.ts');
  writeFileSync(path, text);
  return path;
}

test('newer syntax is lowered, and the module still does the same', async () => {
  const code = await compileModule(
    sourceFile(
      'class Box { size = 2 }\nexport default (box?: Box) => { box ||= new Box(); return [box?.size ?? 0, "å"] }',
    ),
  );
  assert.not.match(code, /\?\.|\|\|=|[^ -~]/);
  assert.equal(new Function(code)()(), [2, 'å']);
});

test('renamed variables keep their meaning: declarations in a row, and a class inside a function', async () => {
  const code = await compileModule(
    sourceFile(`export default (sizes: number[]) => {
      const first = sizes.pop();
      let sum;
      class Box { constructor(size) { sum = (sum ?? first) + size } twin() { return new Box(1) } }
      const boxes = sizes.map((size) => new Box(size));
      return [boxes[0].twin() instanceof Box, sum];
    }`),
  );
  assert.equal(new Function(code)()([2, 30, 400]), [true, 433]);
});

test('what the runtime lacks fails the build, with the file and the culprit', async () => {
  for (const [expression, culprit] of [
    ['text.at(-1)', '.at()'],
    ['text?.normalize()', '.normalize()'],
    ['Object.hasOwn(text, "a")', '.hasOwn()'],
    ['/(?<=a)b/.test(text)', 'look-behind'],
    ['/(?<name>a)/.exec(text)', 'named group'],
  ]) {
    await rejects(compileModule(sourceFile(`export default (text) => ${expression}`)), `game.ts uses `, culprit);
  }
});

test('the check also refuses syntax that escaped lowering, but not its look-alikes', () => {
  for (const code of ['a?.b', 'a ||= 1', 'class A { b = 1 }', '1_000'])
    assert.throws(() => checkSyntax(code, 'game'), code);
  for (const code of ['a?.5:1', '"a?.b.at(1)"', 'a.at + a[at]()']) assert.is(checkSyntax(code, 'game'), code);
});

test('a module with no default export is refused', async () => {
  assert.match(await compileModule(sourceFile('export const game = 1')).catch(String), 'needs a default export');
});

test.run();
