/** How an install tells of its progress. */
export interface Report {
  note(text: string): void;
  transfer(label: string, size: number, work: (onProgress: (bytes: number) => void) => Promise<void>): Promise<void>;
}

export const SILENT: Report = { note(): void {}, transfer: (_label, _size, work) => work(() => {}) };
