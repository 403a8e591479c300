import type { Peripheral } from 'rp2040js';

interface Interceptor {
  read?(offset: number, original: () => number): number;
  write?(offset: number, value: number, original: () => void): void;
}

/** Puts code between the processor and a peripheral's registers, to model what rp2040js does not. */
export function intercept(peripheral: Peripheral, { read, write }: Interceptor): void {
  const readRegister = peripheral.readUint32.bind(peripheral);
  const writeRegister = peripheral.writeUint32.bind(peripheral);
  if (read) peripheral.readUint32 = (offset) => read(offset, () => readRegister(offset));
  if (write) peripheral.writeUint32 = (offset, value) => write(offset, value, () => writeRegister(offset, value));
}
