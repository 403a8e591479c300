import { connectBackupActions, showSaveTrouble } from './backup-actions.ts';
import { createConsoleView } from './console-view.ts';
import { byId, focusGame } from './dom.ts';
import { createHandheldView, shapeHandheld } from './handheld-view.ts';
import { connectKeyboard } from './keyboard.ts';
import { connectLicences } from './licences.ts';
import { followBuilds } from './live-reload.ts';
import { makeRoomForMessages, messageOf, onClick } from './notices.ts';
import { keepOffline } from './offline.ts';
import { PackLoader } from './pack-loader.ts';
import { pauseOrGoBack, settle, settleOnLeaving } from './pausing.ts';
import { chosenBoard, connectPickers, downloadChosen, fillPickers } from './pickers.ts';
import { connectPointers } from './pointers.ts';
import { connectPuzzleActions } from './puzzle-actions.ts';
import { Session } from './session.ts';
import { SITE } from './site-data.ts';
import { createSpeaker } from './speaker.ts';
import { createAnnouncer } from './speech/announcer.ts';
import { recall } from './storage.ts';

const packs = new PackLoader();

function connect(session: Session): void {
  connectPickers(session, packs);
  connectKeyboard(session);
  connectPointers(session);
  connectPuzzleActions(session);
  connectBackupActions(session);
  settleOnLeaving(session);
  onClick('pause', () => pauseOrGoBack(session));
  onClick('power', () => {
    settle(session);
    session.use((handheld) => handheld.reboot());
  });
  onClick('elsewhere', () => session.catchUp());
  addEventListener('focus', () => session.catchUp());
}

function animate(session: Session): void {
  const showHandheld = createHandheldView(session);
  const showConsole = createConsoleView(session);
  const play = createSpeaker();
  const announce = createAnnouncer(session);
  let before = performance.now();
  let trouble = '';
  function frame(now: number): void {
    requestAnimationFrame(frame);
    session.advance(Math.max(1, now - before));
    before = now;
    showHandheld();
    showConsole();
    announce(now);
    play(session.running ? session.handheld.tone : 0);
    if (trouble !== session.trouble) showSaveTrouble(session.trouble);
    trouble = session.trouble;
  }
  frame(before);
}

async function start(): Promise<void> {
  shapeHandheld(chosenBoard());
  // A first visit has no saved game that needs a pack, so there they all follow the first picture.
  const firmware = await downloadChosen(recall('saves') ? packs : undefined);
  const session = new Session(firmware, packs.files);
  packs.onArrival = (file, bytes) => session.addFile(file, bytes);
  connect(session);
  animate(session);
  byId('loading').hidden = true;
  for (const part of document.querySelectorAll('[inert]')) part.removeAttribute('inert');
  focusGame();
  performance.mark('playable');

  await packs.loadAll(firmware.edition);
  performance.mark('complete');
  // Last, so that it takes nothing from the first load.
  keepOffline(() => byId('update').removeAttribute('hidden'));
}

async function startOrExplain(): Promise<void> {
  const explain = (text: string, canRetry: boolean): void => {
    byId('loading-text').textContent = text;
    byId('retry').hidden = !canRetry;
  };
  explain('Loading the games…', false);
  await start().catch((error) => explain(messageOf(error), true));
}

if (SITE.buildId) followBuilds(SITE.buildId);
fillPickers();
connectLicences();
makeRoomForMessages();
onClick('reload', () => location.reload());
onClick('retry', startOrExplain);
startOrExplain();
