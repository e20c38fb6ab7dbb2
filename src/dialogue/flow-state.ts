/** A flow in progress. It has no place in its steps: each turn runs them from the top with the slots known so far. */
export interface FlowState {
  name: string;
  /** The release that it began under, whose definition it keeps. */
  release: number;
  /** The message that started it. It is read again once the order is known. */
  opening: string;
  slots: Record<string, string>;
  /** A fault was reported, which holds whichever remedy follows. */
  faulty?: boolean;
  /** The slot that was last asked for. */
  asking?: string;
  /** Failed checks in a row. */
  failures: number;
  /** How many of its steps have had their say. */
  spoken: number;
  /** A flow that is over stays for one more message, which may correct it or add to it. */
  ended?: 'done' | 'refused';
  justEnded?: boolean;
  /** It ended by making a new request, which a correction withdraws. */
  requested?: boolean;
  /** The order in `slots` was not found. */
  unfound?: boolean;
  /** Messages in a row that were about something else. */
  detours?: number;
  touchedAt: number;
}

export function openFlowOf(flows: FlowState[]): FlowState | undefined {
  return flows.find((flow) => !flow.ended);
}
