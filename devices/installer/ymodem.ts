import crc16xmodem from 'crc/calculators/crc16xmodem';
import { failure } from './failure.ts';
import { type Link, listenToText, lostBoard, REPLY_LIMIT_MS } from './link.ts';

const PACKET_BYTES = 1024;
const MAX_TRIES = 5;
const RESEND_AFTER_MS = 300;
const START_OF_PACKET = 0x02;
const END_OF_FILE = Uint8Array.of(0x04);
const ACKNOWLEDGE = '\x06';
const WRONG_NUMBER = '\x15';
const CANCEL = '\x18';
/** Kaluma asks with this after a second of silence, and after a spoilt packet. */
const SEND_AGAIN = 'C';

function packet(number: number, content: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(3 + PACKET_BYTES + 2);
  bytes.set([START_OF_PACKET, number, ~number]);
  bytes.set(content, 3);
  new DataView(bytes.buffer).setUint16(3 + PACKET_BYTES, crc16xmodem(bytes.subarray(3, -2)));
  return bytes;
}

const stopped = (reason: string): Error =>
  failure(
    'spoilt',
    `Kaluma stopped the transfer (${reason}). Saves are safe. Flash again, with another cable if this recurs.`,
  );

/** Writes the program area as `kaluma flash` does: the REPL's `.flash -w`, then the file by YMODEM. */
export async function writeProgram(link: Link, file: Uint8Array, onProgress: (bytes: number) => void): Promise<void> {
  let heard = '';

  /** Waits for `pattern`, and forgets all that was heard up to its end. */
  async function hear(pattern: RegExp): Promise<string> {
    if (!(await link.wait(REPLY_LIMIT_MS, () => pattern.test(heard)))) throw lostBoard(link.name);
    const { 0: text, index } = pattern.exec(heard) as RegExpExecArray;
    heard = heard.slice(index + text.length);
    return text;
  }

  async function deliver(bytes: Uint8Array): Promise<void> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      link.send(bytes);
      const answer = await hear(new RegExp(`[${ACKNOWLEDGE}${WRONG_NUMBER}${CANCEL}${SEND_AGAIN}]`));
      if (answer === ACKNOWLEDGE) return;
      if (answer === CANCEL) throw stopped('it was cancelled');
      // On a slow computer, the complaint may be older than this packet.
      await link.wait(RESEND_AFTER_MS, () => heard.includes(ACKNOWLEDGE));
      if (heard.includes(ACKNOWLEDGE)) return void (await hear(new RegExp(ACKNOWLEDGE)));
      heard = '';
    }
    link.send(CANCEL + CANCEL);
    throw stopped('a packet was spoilt again and again');
  }

  const stopListening = listenToText(link, (text) => {
    heard += text;
  });
  try {
    link.send('.flash -w\r');
    // Until Kaluma listens, a byte that looks like Ctrl+C would empty its input.
    await hear(/via YMODEM.*\r+\n/);
    await deliver(packet(0, new TextEncoder().encode(`hivecade\0${file.length} `)));
    await hear(new RegExp(SEND_AGAIN));
    for (let at = 0; at < file.length; at += PACKET_BYTES) {
      await deliver(packet(at / PACKET_BYTES + 1, file.subarray(at, at + PACKET_BYTES)));
      onProgress(Math.min(file.length, at + PACKET_BYTES));
    }
    await deliver(END_OF_FILE);
    // A file without a name ends the session.
    await deliver(packet(0, new Uint8Array()));
    const verdict = (await hear(/\n[^\r\n]+\r+\n/)).trim();
    if (verdict !== 'Done') throw stopped(`"${verdict}"`);
  } finally {
    stopListening();
  }
}
