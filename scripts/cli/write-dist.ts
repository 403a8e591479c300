import { join } from 'node:path';
import { writeTerminalData } from '../build/terminal-data.ts';
import { bundleCommand } from './bundle.ts';
import { reportErrors } from './report-errors.ts';

reportErrors();
const [dist] = process.argv.slice(2);
await bundleCommand(dist);
writeTerminalData(join(dist, 'data'));
