#!/usr/bin/env node
import { isRefusal } from '../../src/refusal.ts';
import { createProgram } from './program.ts';

try {
  await createProgram().parseAsync();
} catch (error) {
  // A failed system call, such as a write to a full disk, is no fault of the program either.
  if (!isRefusal(error) && !(error instanceof Error && 'syscall' in error)) throw error;
  // The message may quote a user's file.
  console.error(`hivecade: ${error.message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exit(1);
}
