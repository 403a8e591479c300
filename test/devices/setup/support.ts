import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import * as assert from 'uvu/assert';

export const choose = (page, id, name, content) =>
  page.setInputFiles(id, { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** The file that `action` downloads. */
export async function downloaded(page, action) {
  let early: unknown;
  page.once('download', (begun) => (early = begun));
  await action();
  // The wait's limit starts only now, as an action on the emulator may be slow.
  const download = early ?? (await page.waitForEvent('download'));
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function passesAxe(page) {
  await page.evaluate(`${axe.source}; 0`);
  const faults = 'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))';
  assert.equal(await page.evaluate(faults), []);
}

export const fitsWidth = async (page) =>
  assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'));
