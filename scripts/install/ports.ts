import { refusal } from '../../src/refusal.ts';
import { KALUMA_URL } from './runtime.ts';

export interface PortInfo {
  path: string;
  vendorId?: string;
}

const RASPBERRY_PI = '2e8a';

/** Never guesses: other devices must not be sent our text. */
export function choosePort(ports: PortInfo[]): string {
  const picos = ports.filter(({ vendorId }) => vendorId?.toLowerCase() === RASPBERRY_PI).map(({ path }) => path);
  if (picos.length > 1) throw refusal(`There are several boards: ${picos.join(', ')}. Choose one with --port.`);
  if (picos.length) return picos[0];
  throw refusal(
    'No board was found. Plug it in with a cable that carries data and switch it on, or name its port with --port. ' +
      `A board that shows up as the disk RPI-RP2 has no Kaluma yet: copy ${KALUMA_URL} onto it.`,
  );
}

/** serialport gives its reasons only as text. Windows says "Access denied" of a port in use. */
export function openingRefusal(path: string, reason: string): Error {
  if (/cannot lock|busy|access denied/i.test(reason)) {
    return refusal(`${path} is busy. Close the program that has it open (a terminal, an IDE, "hivecade repl").`);
  }
  if (/permission denied|not permitted/i.test(reason)) {
    return refusal(
      `You have no permission to open ${path}. Join the serial group with "sudo usermod -aG dialout $USER" ` +
        '(uucp on Arch), then log out and in.',
    );
  }
  if (/no such|not found/i.test(reason)) {
    return refusal(`There is no port ${path}. Plug the board in and check --port, or leave it out to search.`);
  }
  return refusal(`${path} does not open as a serial port (${reason}). Check --port.`);
}
