import { parse } from 'acorn';

/** The board needs a module's text in one block, and a heap in fragments may have no larger gap than this. */
export const PIECE_BYTES = 4800;

/**
 * Cuts a long module into parts of the firmware. The first is still a function body. It gets the others' text from its
 * parameter `$`, and runs each with a sloppy `eval`, which puts their declarations in its own scope.
 */
export function inPieces(name: string, code: string): [name: string, code: string][] {
  if (code.length <= PIECE_BYTES) return [[name, code]];
  const statements = parse(code, { ecmaVersion: 2020, allowReturnOutsideFunction: true })
    .body.filter((statement) => !('directive' in statement))
    // Functions go first, because hoisting does not reach from one piece to another.
    .sort((one, other) => +(other.type === 'FunctionDeclaration') - +(one.type === 'FunctionDeclaration'))
    .map(({ start, end }) => code.slice(start, end));
  const pieces = [''];
  for (const statement of statements) {
    if (pieces[0] && pieces[0].length + statement.length > PIECE_BYTES) pieces.unshift('');
    pieces[0] += statement;
  }
  const last = pieces.shift();
  const others = pieces.reverse().map((piece, index): [string, string] => [`${name}+${index}`, piece]);
  return [[name, `${others.map(([other]) => `eval($("${other}"));`).join('')}${last}`], ...others];
}
