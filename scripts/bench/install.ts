import { Emulator } from '../../devices/emulator/emulator.ts';
import { type Installation, install } from '../../devices/installer/install.ts';
import { buildFirmware } from '../build/firmware.ts';
import { buildMeanings } from '../build/meanings.ts';
import { buildPack, PACK_LANGUAGES } from '../build/packs.ts';
import { connect } from '../install/connect.ts';
import { linkToEmulator } from '../install/emulator-link.ts';
import type { Stopwatch } from './stopwatch.ts';

/** What `hivecade flash` takes of the board's time, from a board with nothing but Kaluma to a running program. */
export async function benchInstall(watch: Stopwatch): Promise<void> {
  const { board } = watch.handheld;
  const handheld = new Emulator({ board, skipIdle: true });
  const installs: Record<string, Installation> = {
    'Install the program': { firmware: await buildFirmware(board) },
    'Install all seven packs': { packs: PACK_LANGUAGES.map((code) => ({ code, bytes: buildPack(code) })) },
    'Install the meanings': { meanings: buildMeanings() },
  };
  const repl = await connect(linkToEmulator(handheld));
  for (const [name, installation] of Object.entries(installs)) {
    const start = handheld.now;
    await install(repl, installation);
    watch.record(name, { unit: 's' }, (handheld.now - start) / 1000);
  }
}
