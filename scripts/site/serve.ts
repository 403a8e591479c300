import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import openInBrowser from 'open';
import sirv from 'sirv';
import { BUILD_EVENTS_PATH } from '../../devices/browser/site.ts';
import { refusal } from '../../src/refusal.ts';
import type { BuildChoice } from '../build/firmware.ts';
import { ROOT } from '../root.ts';
import { buildSimulator } from './build.ts';
import { BuildEvents } from './build-events.ts';
import { serveOtherEditions } from './editions.ts';
import { watchFolders } from './watch.ts';

export interface ServeOptions extends BuildChoice {
  /** 0 is any free port. */
  port?: number;
  open?: boolean;
  /** Rebuilds when the package's own sources change. The folders of `with` are always watched. */
  watch?: boolean;
}

export interface SimulatorServer {
  url: string;
  close(): Promise<void>;
}

/** A browser keeps saves by port, so the usual one is fixed. */
export const DEFAULT_PORT = 4483;
const LOOPBACK = '127.0.0.1';
const SOURCES = ['src', 'devices', 'dictionary'];

async function listen(server: Server, port?: number): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port !== undefined) throw refusal(`Port ${port} is in use. Choose another with --port.`);
    console.log(`Port ${DEFAULT_PORT} is in use. The browser keeps separate saves for another port.`);
    await listen(server, 0);
  }
}

async function rebuild(folder: string, events: BuildEvents, choice: BuildChoice): Promise<void> {
  const buildId = randomUUID();
  try {
    await buildSimulator(folder, { buildId }, choice);
    events.announce({ buildId });
    console.log('Rebuilt.');
  } catch (error) {
    const { message } = error as Error;
    events.announce({ error: message });
    console.error(message);
  }
}

/** Builds the simulator into a temporary folder, serves that folder on loopback, and prints its address. */
export async function serveSimulator({ port, open, watch, ...choice }: ServeOptions = {}): Promise<SimulatorServer> {
  const folder = mkdtempSync(join(tmpdir(), 'hivecade-simulator-'));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  process.once('exit', removeFolder);
  const buildId = randomUUID();
  const sources = [...(watch ? SOURCES.map((name) => join(ROOT, name)) : []), ...(choice.with ?? [])];
  await buildSimulator(folder, { buildId: sources.length ? buildId : undefined }, choice);

  const events = new BuildEvents(buildId);
  const serveFile = sirv(folder, { dev: true });
  let serveEdition = serveOtherEditions(choice);
  const server = createServer((request, response) => {
    const [path] = (request.url ?? '').split('?');
    if (sources.length && path === `/${BUILD_EVENTS_PATH}`) events.subscribe(response);
    // Without its slash, a page's own addresses would start from the folder above.
    else if (/^\/\w+$/.test(path) && existsSync(join(folder, path, 'index.html')))
      response.writeHead(302, { Location: `${path}/` }).end();
    else serveFile(request, response, () => serveEdition(request, response));
  });
  await listen(server, port);
  const stopWatching = watchFolders(sources, () => {
    serveEdition = serveOtherEditions(choice);
    return rebuild(folder, events, choice);
  });
  // Left to itself, Ctrl+C ends the process without its exit event.
  const interrupt = (): never => process.exit(130);
  process.once('SIGINT', interrupt);

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`The simulator is at ${url}`);
  if (open) {
    const advise = (): void => console.log('Open that address in a browser.');
    await openInBrowser(url).then((browser) => browser.on('error', advise), advise);
  }
  return {
    url,
    async close(): Promise<void> {
      await stopWatching();
      server.close().closeAllConnections();
      process.off('SIGINT', interrupt).off('exit', removeFolder);
      removeFolder();
    },
  };
}
