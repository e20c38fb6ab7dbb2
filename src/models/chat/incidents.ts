import { defineJob } from '../../storage/jobs.js';

export interface Incident {
  kind: 'model_down' | 'daily_budget' | 'conversation_budget';
  /** The model's role, so that naming another model ends the incident too, or the day. */
  subject: string;
  /** Absent when the incident is over. */
  cause?: string;
}

/** Raises or resolves the alert for an incident. */
export const reportIncident = defineJob<Incident>('model-incident');
