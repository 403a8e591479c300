import { replaceAll } from '../saves/compaction.lazy.ts';
import type { Core } from './core.ts';
import type { Stage } from './dialogs.lazy.ts';
import { SETTINGS_KEY, SETTINGS_SAVE, type Settings } from './settings/settings.ts';

type Configurable = Stage & { core: Core; changes: number };

export function configure(shell: Configurable, change: Partial<Settings>): void {
  const { core } = shell;
  const { settings } = core;
  const { turned, largeText, contrast } = settings;
  core.saves.store(SETTINGS_KEY, SETTINGS_SAVE, Object.assign({}, settings, change));
  Object.assign(settings, change);
  shell.changes++;
  core.showBrightness();
  if (turned === settings.turned && largeText === settings.largeText && contrast === settings.contrast) return;
  core.applySettings();
  shell.host.show(shell.scene);
}

/** Replaces every save, settings included, and shows the launcher. */
export function restore(shell: Configurable, texts: string[]): void {
  const { core } = shell;
  // The open game goes first, so that it cannot save over what is restored.
  shell.close();
  replaceAll(core.records.journal, texts.length, (at) => texts[at]);
  core.loadSettings();
  core.showBrightness();
  shell.host.exit();
}
