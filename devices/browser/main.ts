import { connectBackupActions, showSaveTrouble } from './backup-actions.ts';
import { chosenBoard, connectBoardPicker, fillBoardPicker } from './board-picker.ts';
import { createConsoleView } from './console-view.ts';
import { byId, focusGame } from './dom.ts';
import { downloadFirmware, type Firmware } from './firmware.ts';
import { createHandheldView, shapeHandheld } from './handheld-view.ts';
import { connectKeyboard } from './keyboard.ts';
import { followBuilds } from './live-reload.ts';
import { makeRoomForMessages, messageOf, notify, onClick } from './notices.ts';
import { keepOffline } from './offline.ts';
import { PackLoader } from './pack-loader.ts';
import { pauseOrGoBack, settle, settleOnLeaving } from './pausing.ts';
import { connectPointers } from './pointers.ts';
import { Session } from './session.ts';
import { MEANINGS_PACK, type Site } from './site.ts';
import { createSpeaker } from './speaker.ts';
import { createAnnouncer } from './speech/announcer.ts';
import { recall } from './storage.ts';
import { connectWordleActions } from './wordle-actions.ts';

/** Put here by the build. */
declare const SITE: Site;

/** How much longer than for the games a returning player waits for Wordle's languages. */
const PACK_WAIT_MS = 1500;

const packs = new PackLoader();

function connect(session: Session): void {
  connectBoardPicker(session);
  connectKeyboard(session);
  connectPointers(session);
  connectWordleActions(session);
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

/** The board may be changed while its games load, as when they never arrive. */
async function firstFirmware(): Promise<Firmware> {
  const board = chosenBoard();
  shapeHandheld(board);
  const changed = new Promise<void>((resolve) =>
    byId('board').addEventListener('change', () => resolve(), { once: true }),
  );
  return (await Promise.race([downloadFirmware(board), changed])) ?? firstFirmware();
}

async function loadPacks(): Promise<void> {
  const missing = await packs.load(SITE.packs);
  const names = new Intl.ListFormat('en').format(missing.map(({ name }) => name));
  if (names) notify(`Could not load ${names}. Everything else works, and the page keeps trying.`);
  packs.retry(missing);
  performance.mark('complete');
}

async function start(): Promise<void> {
  // A saved Wordle may need its pack at power-on. A first visit needs none, so there they follow the first picture.
  const early = recall('saves') && packs.load(SITE.packs.filter(({ file }) => file !== MEANINGS_PACK));
  const firmware = await firstFirmware();
  await Promise.race([early, new Promise((resolve) => setTimeout(resolve, PACK_WAIT_MS))]);
  const session = new Session(firmware, packs.files);
  packs.onArrival = (file, bytes) => session.addFile(file, bytes);
  connect(session);
  animate(session);
  byId('loading').hidden = true;
  for (const part of document.querySelectorAll('[inert]')) part.removeAttribute('inert');
  focusGame();
  performance.mark('playable');

  await loadPacks();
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
fillBoardPicker();
makeRoomForMessages();
onClick('reload', () => location.reload());
onClick('retry', startOrExplain);
startOrExplain();
