import * as fc from 'fast-check';
import * as assert from 'uvu/assert';
import { difference } from './glass.ts';

export function shows(player, ...texts) {
  for (const text of texts) assert.ok(player.find(text), `"${text}" is not on the ${player.handheld.board.id}`);
}

export function lacks(player, ...texts) {
  for (const text of texts) assert.not(player.find(text), `"${text}" is on the ${player.handheld.board.id}`);
}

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

export async function rejects(promise, ...patterns) {
  const error = await promise.then(
    () => assert.unreachable('It should have been refused'),
    (reason) => reason,
  );
  for (const pattern of patterns) assert.match(error.message, pattern);
}
