import { defineJob } from '../storage/jobs.js';
import type { Tx } from '../storage/store.js';

/** Something that staff should hear of. `id` names the record; it is read when the notice is sent. */
export interface StaffNotice {
  type:
    | 'ticket.opened'
    | 'ticket.message'
    | 'ticket.overdue'
    | 'ticket.closed'
    | 'approval.requested'
    | 'approval.reminder'
    | 'approval.overdue'
    | 'approval.decided'
    | 'case.changed'
    | 'case.todo'
    | 'case.stalled'
    | 'case.stopped'
    | 'case.withdrawn'
    | 'alert.raised';
  id: string;
  /** For `ticket.message`: the customer's message in the ticket's thread. */
  seq?: number;
}

export const staffNotice = defineJob<StaffNotice>('staff-notice');

/** Published with the record's id, so that open consoles refresh. */
export const DESK_TOPIC = 'desk';

export async function notifyStaff(tx: Tx, shop: string, notice: StaffNotice): Promise<void> {
  await staffNotice.enqueue(tx, shop, notice, { lane: `notice:${notice.id}` });
  tx.publish({ topic: DESK_TOPIC, shop, id: notice.id });
}
