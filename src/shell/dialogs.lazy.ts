import { fromFontCodes } from '../draw/characters.ts';
import { EDITION } from '../edition.ts';
import { isRefusal } from '../refusal.ts';
import { t } from '../text.ts';
import type { Game, Host, Menu, MenuItem, Scene } from './game.ts';
import { menuScene } from './menu.ts';
import type { Platform } from './platform.ts';
import { readerScene } from './reader.ts';

/** As much of the shell as a dialog needs, to stand over a game and give way to it again. */
export interface Stage {
  host: Host;
  platform: Platform;
  scene: Scene;
  /** The last dialog that was put over the game. Pausing never stacks another on it. */
  overlay?: Scene;
  game?: Game;
  gameId: string;
  /** Takes the scene off the glass and drops the game. A scene that has failed is not told. */
  close(hasFailed?: boolean): void;
}

export const createMenu = (host: Host, menu: Menu): Scene => menuScene(host, menu);

export const createReader = (host: Host, title: string, text: string, done: () => void): Scene =>
  readerScene(host, title, text, done);

function showOverlay(stage: Stage, scene: Scene): void {
  stage.overlay = scene;
  stage.host.show(scene);
}

/** Shows a dialog over the current scene. `create` is given the way back to that. */
export function showOver(stage: Stage, create: (back: () => void) => Scene): void {
  const { scene, overlay } = stage;
  showOverlay(
    stage,
    create(() => {
      stage.overlay = overlay;
      stage.host.show(scene);
    }),
  );
}

export const showNotice = (stage: Stage, title: string, text: string): void =>
  showOver(stage, (back) => readerScene(stage.host, title, text, back));

export function showPause(stage: Stage, startsOnGame?: boolean): void {
  const { host, game } = stage;
  if (!game || stage.scene === stage.overlay) return;
  showOver(stage, (back) => {
    const common: MenuItem[] = [
      { label: t`Resume`, choose: back },
      { label: t`Help`, idle: () => !game.help(), choose: () => showNotice(stage, t`Help`, game.help()) },
      { label: t`Launcher`, calls: [host.exit], choose: host.exit },
    ];
    const items = common.concat(game.menu ? game.menu(back) : []);
    return menuScene(host, { title: t`Paused`, items, back, selected: startsOnGame ? common.length : 0 });
  });
}

/** Explains an exception, drops the game and goes on to the launcher. */
export function showFault(stage: Stage, error: unknown): void {
  if (isRefusal(error) && error.remedy) {
    error.remedy();
    return;
  }
  const detail = String(error);
  const { stack } = Object(error);
  stage.platform.log(
    `hivecade: ${stage.gameId}: ${EDITION === 'en' ? detail : fromFontCodes(detail)}${stack ? `\r\n${stack}` : ''}`,
  );
  stage.close(true);
  const printable = (text: string): string =>
    text.replace(EDITION !== 'en' && isRefusal(error) ? /[\x80-\uffff]/g : /[^\n -Za-z]/g, ' ');
  const text = isRefusal(error)
    ? printable(error.message)
    : t`Something went wrong. Your saves are safe.\n${printable(detail.slice(0, 120))}`;
  showOverlay(stage, readerScene(stage.host, t`Sorry`, text, stage.host.exit));
}
