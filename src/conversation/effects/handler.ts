import type { Outcome } from '../../dialogue/reply.js';
import type { Voice } from '../../shop/replies.js';
import type { Tx } from '../../storage/store.js';
import type { TurnScope } from '../scope.js';

/** What an effect adds to the reply, made from the record that it stored. */
export interface EffectResult {
  text?: string;
  outcome?: Outcome;
  approvalId?: string;
  ticketId?: string;
}

export type EffectHandlers<Group> = {
  [Name in keyof Group]: (tx: Tx, scope: TurnScope, voice: Voice, args: Group[Name]) => Promise<EffectResult>;
};

/** What the turn decided on changed before its commit. Nothing is stored, and the message is decided again. */
export class StaleTurn extends Error {}
