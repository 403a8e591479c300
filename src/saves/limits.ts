/** What flash and the heap can hold. Sizes count each record with its frame. */
export const enum SaveLimit {
  Count = 128,
  TotalBytes = 65_536,
  RecordBytes = 8192,
  /** The launcher and the index get no more of a note than this. */
  NoteLength = 24,
}

/** So little is left that a sitting or two might use it up. */
export const isNearlyFull = ({ count, bytes }: { count: number; bytes: number }): boolean =>
  count > SaveLimit.Count - 16 || bytes > SaveLimit.TotalBytes - SaveLimit.RecordBytes;
