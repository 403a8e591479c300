/** An error that is no fault of the program: its message tells the player what is wrong, and nothing has changed. */
export function refusal(message: string): Error {
  const error = new Error(message);
  error.name = 'Refusal';
  return error;
}

/** A refusal after which the handheld can go on by itself: the shell calls `remedy` in place of showing the message. */
export interface Remediable extends Error {
  remedy?(): void;
}

export function isRefusal(error: unknown): error is Remediable {
  return error instanceof Error && error.name === 'Refusal';
}
