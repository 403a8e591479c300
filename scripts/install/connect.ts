import { join } from 'node:path';
import { type BoardConsole, connectWith, type Kit } from '../../devices/installer/board-console.ts';
import type { Link } from '../../devices/installer/link.ts';
import { compileModule } from '../build/compile.ts';
import { packageVersion, ROOT } from '../root.ts';

export const compileAgent: Kit['agentCode'] = (agent) => compileModule(join(ROOT, `devices/agents/${agent}.ts`));

export const commandKit = (): Kit => ({ version: packageVersion(), agentCode: compileAgent });

/** The console of a board whose runtime suits Hivecade. */
export const connect = (link: Link): Promise<BoardConsole> => connectWith(link, commandKit());
