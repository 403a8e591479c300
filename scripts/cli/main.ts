import { createProgram } from './program.ts';
import { reportErrors } from './report-errors.ts';

reportErrors();
await createProgram().parseAsync();
