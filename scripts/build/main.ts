import { BOARDS } from '../../devices/boards/boards.ts';
import { writeFirmware } from './write.ts';

await writeFirmware(BOARDS, 'dist');
