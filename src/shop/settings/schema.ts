import { z } from 'zod';
import { channelSettings } from './channels.js';
import { exportSettings } from './exports.js';
import { generalSettings, identitySettings } from './general.js';
import { handoffSettings } from './handoff.js';
import { modelSettings, providerSettings } from './models.js';
import { operationsSettings } from './operations.js';
import { backendSettings, policySettings } from './policy.js';
import { retentionSettings } from './retention.js';
import { embeddingSettings, retrievalSettings } from './retrieval.js';
import { telemetrySettings } from './telemetry.js';
import { understandingSettings } from './understanding.js';
import { widgetSettings } from './widget.js';

/** How the bot behaves. These keys form a release: they are stored, numbered and can be rolled back. */
export const behaviourSchema = z.strictObject({
  ...generalSettings,
  ...handoffSettings,
  ...policySettings,
  ...retrievalSettings,
  ...understandingSettings,
  ...modelSettings,
});
export type Behaviour = z.infer<typeof behaviourSchema>;

/** What the shop is connected to, with its secrets. These keys are never stored, and a rollback leaves them alone. */
export const setupSchema = z.strictObject({
  ...identitySettings,
  ...backendSettings,
  ...exportSettings,
  ...embeddingSettings,
  ...providerSettings,
  ...widgetSettings,
  ...channelSettings,
  ...retentionSettings,
  ...operationsSettings,
  ...telemetrySettings,
});
export type Setup = z.infer<typeof setupSchema>;

export const shopFileSchema = z.strictObject({ ...behaviourSchema.shape, ...setupSchema.shape });
