import { textOf } from '../asset.ts';
import { Colour } from '../draw/colours.ts';
import { fontLoader } from '../draw/font.ts';
import { createScreen, type ShellScreen } from '../draw/screen.ts';
import { EDITION } from '../edition.ts';
import type { Gift } from '../gift.ts';
import { packFile } from '../languages.ts';
import { type FlashRecords, openFlashRecords } from '../saves/flash-records.ts';
import { createSaveStore, type SaveStore } from '../saves/store.ts';
import { setMarks } from '../text.ts';
import { createHintBar, type HintBar } from './labels/hint-bar.ts';
import type { Hardware } from './platform.ts';
import { SETTINGS_KEY, SETTINGS_SAVE, type Settings } from './settings/settings.ts';

/** The glass, the saves and the settings: all that the launcher's first picture needs, and so all that it waits for. */
export interface Core {
  hardware: Hardware;
  screen: ShellScreen;
  hintBar: HintBar;
  records: FlashRecords;
  saves: SaveStore;
  settings: Settings;
  /** What went wrong with the saves, until the player has been told. */
  warnings: string[];
  gift(field: keyof Gift): string;
  /** Reads the settings from their save, and applies them. */
  loadSettings(): void;
  applySettings(): void;
  showBrightness(): void;
}

export function createCore(hardware: Hardware): Core {
  const screen = createScreen(hardware, fontLoader(hardware.bundle.text, hardware.fromBase64), hardware.layout);
  const warnings: string[] = [];
  const warn = (text: string): void => void warnings.push(text);
  const records = openFlashRecords(hardware.saveFlash, warn);
  const saves = createSaveStore(records, warn);
  const settings = SETTINGS_SAVE.fresh();
  const hintBar = createHintBar(screen, hardware.layout, settings);

  function applySettings(): void {
    hardware.display.turn(settings.turned);
    const { marks, order } = hardware.controls[+settings.turned];
    setMarks(marks);
    screen.setLargeText(settings.largeText);
    screen.muted = settings.contrast ? Colour.White : Colour.Silver;
    hintBar.reset(order);
  }

  function gift(field: keyof Gift): string {
    const text = hardware.gift(field);
    return text && text.size ? textOf(text) : '';
  }

  function loadSettings(): void {
    const saved = records.summary(SETTINGS_KEY);
    // Settings from a newer release stay untouched, and the defaults serve.
    const isNewer = saved && saved.version > SETTINGS_SAVE.version;
    Object.assign(settings, isNewer ? SETTINGS_SAVE.fresh() : saves.load(SETTINGS_KEY, SETTINGS_SAVE));
    // The giver's choices stand until she has saved settings of her own.
    if (!saved) Object.assign(settings, JSON.parse(gift('firstSettings') || '{}'));
    // The last edition's built-in Wordle has gone with it, and this one's takes its place.
    const { edition, language } = settings;
    if (edition !== EDITION && language === edition && !hardware.files().includes(packFile(language)))
      settings.language = EDITION;
    settings.edition = EDITION;
    applySettings();
  }

  loadSettings();
  return {
    hardware,
    screen,
    hintBar,
    records,
    saves,
    settings,
    warnings,
    loadSettings,
    applySettings,
    gift,
    // The eye sees equal steps in squares.
    showBrightness: () => hardware.backlight((settings.brightness * settings.brightness + 2) / 27),
  };
}
