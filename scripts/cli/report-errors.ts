import { type EventEmitter, errorMonitor } from 'node:events';
import { isRefusal, refusal } from '../../src/refusal.ts';

/** Says in one line what went wrong. Only a fault of the program itself gets a stack trace. */
function report(error: unknown): void {
  if (process.exitCode) return;
  process.exitCode = 1;
  if (isRefusal(error) && 'table' in error) console.log(error.table);
  // A failed system call, such as a write to a full disk, is no fault of the program either.
  if (!isRefusal(error) && !(error instanceof Error && 'syscall' in error)) console.error(error);
  // The message may quote a user's file.
  else console.error(`hivecade: ${error.message.replace(/\p{Cc}+/gu, ' ')}`);
}

function reportOutput(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') process.exitCode = 1;
  report(refusal(`The output cannot be written (${error.message}). Free some space, or send it elsewhere.`));
}

/** From now on, an error that nothing catches ends the process with status 1. */
export function reportErrors(): void {
  // `console.log` swallows its errors, so an install runs to its end whatever becomes of its output.
  (process.stdout as EventEmitter).on(errorMonitor, reportOutput);
  // After --help the process exits before that event.
  process.on('exit', () => process.stdout.errored && reportOutput(process.stdout.errored));
  process.on('uncaughtException', (error) => {
    report(error);
    process.exit();
  });
}
