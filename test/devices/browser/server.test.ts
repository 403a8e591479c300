import { get } from 'node:http';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ROOT } from '../../../scripts/root.ts';
import { serveSimulator } from '../../../scripts/site/index.ts';

test('the server gives out its own files and no others, and adds the slash that a page needs', async () => {
  const server = await serveSimulator({ port: 0 });
  const statusOf = (path) =>
    new Promise((done) => get(server.url, { path }, (reply) => done(reply.resume().statusCode)));
  const outside = `${ROOT}package.json`;
  const paths = [
    '/',
    '/setup',
    '/setup/',
    '/package.json',
    `/../../../..${outside}`,
    `/..%2f..%2f..%2f..${outside}`,
    '/%',
  ];
  const statuses = await Promise.all(paths.map(statusOf));
  await server.close();
  assert.equal(statuses, [200, 302, 200, 404, 404, 404, 404]);
});

test.run();
