import { KALUMA_URL } from '../../devices/flash-image/runtime.ts';
import { KALUMA_USB } from '../../devices/installer/port-link.ts';
import { refusal } from '../../src/refusal.ts';

export interface PortInfo {
  path: string;
  vendorId?: string;
  productId?: string;
  serialNumber?: string;
}

const pathsOf = (ports: PortInfo[]): string => ports.map(({ path }) => path).join(', ');

/** Never guesses: other devices must not be sent our text. */
export function choosePort(ports: PortInfo[]): PortInfo {
  const picos = ports.filter(({ vendorId }) => Number(`0x${vendorId}`) === KALUMA_USB.vendor);
  const boards = picos.filter(({ productId }) => Number(`0x${productId}`) === KALUMA_USB.product);
  if (boards.length > 1) throw refusal(`There are several boards: ${pathsOf(boards)}. Choose one with --port.`);
  if (boards.length) return boards[0];
  if (picos.length) {
    throw refusal(
      `No board was found: what is on ${pathsOf(picos)} does not run Kaluma. To install Kaluma, ` +
        `plug the board in with BOOTSEL held, and copy ${KALUMA_URL} onto the disk RPI-RP2.`,
    );
  }
  throw refusal(
    'No board was found. Plug it in with a cable that carries data and switch it on, or name its port with --port. ' +
      `A board that shows up as the disk RPI-RP2 has no Kaluma yet: copy ${KALUMA_URL} onto it.`,
  );
}

/** After a restart the board's port may have another name. */
export const findAgain = (before: PortInfo, ports: PortInfo[]): PortInfo | undefined =>
  ports.find(({ serialNumber, productId }) => serialNumber === before.serialNumber && productId === before.productId);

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
