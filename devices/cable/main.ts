import { isRefusal } from '../../src/refusal.ts';
import { byId } from '../browser/dom.ts';
import { keepOffline } from '../browser/offline.ts';
import { AGENTS, connectWith } from '../installer/board-console.ts';
import { reasonOf } from '../installer/failure.ts';
import { mountChoices } from '../setup/choices.ts';
import { loadAgent, loadPageData } from '../setup/downloads.ts';
import { onFiles } from '../setup/elements.ts';
import { closeDialog, isWorking, showStep, tell } from './dialog.ts';
import { type Connected, lookAt } from './handheld.ts';
import { backUp, copyToBrowser, copyToHandheld, offerReplaced, restore } from './save-actions.ts';
import { showSummary } from './summary.ts';
import { fillFormFrom, unfinished, update } from './update.ts';
import { WebLink } from './web-link.ts';
import { explain } from './wording.ts';

let link: WebLink | undefined;
let handheld: Connected | undefined;
let isBusy = false;

function show(found?: Connected): void {
  handheld = found;
  byId('connect-part').hidden = !!found;
  byId('connected').hidden = !found;
  byId('cut-short').hidden = !unfinished.get();
  if (!found) return;
  showSummary(found);
  fillFormFrom(found);
}

async function disconnect(news = ''): Promise<void> {
  show();
  byId('unplugged').textContent = news;
  await link?.close();
}

/** Does one thing at a time, and tells her plainly if it fails. */
async function run(action: () => Promise<void>): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  try {
    await action();
  } catch (error) {
    // After these the page no longer knows what the handheld holds.
    const isInDoubt = isRefusal(error) && !['no-room', 'no-saves', 'older-release'].includes(reasonOf(error) ?? '');
    if (!handheld || isInDoubt) await disconnect();
    tell(explain(error));
  } finally {
    isBusy = false;
  }
}

async function connect(): Promise<void> {
  link = new WebLink();
  await link.choose();
  showStep('Looking at the handheld');
  // Downloaded first, so that no failed download leaves the handheld stopped.
  const [{ version }] = await Promise.all([loadPageData(), ...AGENTS.map(loadAgent)]);
  show(await lookAt(await connectWith(link, { version, agentCode: loadAgent })));
  link.onLost = () => isBusy || disconnect('The handheld was unplugged. Nothing was lost.');
  closeDialog();
  byId('summary-title').focus();
}

async function updateHandheld(connected: Connected): Promise<void> {
  if (!(await update(connected))) return;
  showStep('Checking');
  show(await lookAt(connected.console));
  scrollTo(0, 0);
  tell({ title: 'The handheld is ready', lines: ['You can unplug it now.'] });
}

const act = (action: (connected: Connected) => Promise<void>): Promise<void> =>
  run(async () => handheld && action(handheld));

const ACTIONS: Record<string, () => unknown> = {
  connect: () => run(connect),
  disconnect: () => disconnect('You can unplug the handheld.'),
  backup: () => act(({ console }) => backUp(console)),
  'to-browser': () => act(({ console }) => copyToBrowser(console)),
  'to-handheld': () => act(({ console }) => copyToHandheld(console)),
  'update-now': () => act(updateHandheld),
  update: () => act(updateHandheld),
};

mountChoices('Empty a field to take it off the handheld.');
for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener('click', action);
onFiles('restore', ([file]) => act(({ console }) => restore(console, file)));
addEventListener('beforeunload', (event) => isWorking() && event.preventDefault());
offerReplaced();
if ('serial' in navigator) show();
else byId('no-serial').hidden = false;
keepOffline();
