import * as fc from 'fast-check';
import * as assert from 'uvu/assert';
import { isRefusal } from '../../src/refusal.ts';
import { difference } from './glass.ts';

export function shows(player, ...texts) {
  for (const text of texts) assert.ok(player.find(text), `"${text}" is not on the ${player.handheld.board.id}`);
}

export function lacks(player, ...texts) {
  for (const text of texts) assert.not(player.find(text), `"${text}" is on the ${player.handheld.board.id}`);
}

/** For a sentence, which may run over several lines. */
export const reads = (player, pattern) => assert.match(player.text, pattern);

export function looksLike(player, picture, what = 'the picture') {
  const found = difference(player.picture, picture, player.handheld.panel.width);
  assert.is(found, '', `${what} on the ${player.handheld.board.id}: ${found}`);
}

/** Checks the fields that `expected` names. */
export function has(actual, expected) {
  assert.equal(Object.fromEntries(Object.keys(expected).map((name) => [name, actual[name]])), expected);
}

/** A property, with the same cases at every run. Await it. */
export function always(arbitraries, check, numRuns = 200) {
  return fc.assert(fc.property(...arbitraries, check), { seed: 1, numRuns, includeErrorInReport: true });
}

function expectRefusal(error, patterns) {
  if (!isRefusal(error)) throw error;
  for (const pattern of patterns) assert.match(error.message, pattern);
}

/** `work` must throw a refusal, whose message has each of these texts or patterns. A fault will not do. */
export function refuses(work, ...patterns) {
  try {
    work();
  } catch (error) {
    return expectRefusal(error, patterns);
  }
  assert.unreachable(`Nothing was refused with ${patterns}`);
}

/** The same for a promise. Await it. */
export const rejects = (promise, ...patterns) =>
  promise.then(
    () => assert.unreachable(`Nothing was refused with ${patterns}`),
    (error) => expectRefusal(error, patterns),
  );
