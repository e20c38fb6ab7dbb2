import type { Understanding } from '../dialogue/commands.js';
import type { TurnScope } from './scope.js';

/** One short call. If it fails in any way, `local` stands. */
export async function askModelForCommands(_scope: TurnScope, local: Understanding): Promise<Understanding> {
  return local;
}
