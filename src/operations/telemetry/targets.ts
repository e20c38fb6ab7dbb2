import type { Setup } from '../../shop/settings/schema.js';

export interface Target {
  name: string;
  /** The part before /v1/traces. */
  url: string;
  headers: Record<string, string>;
}

export function targetsOf({ otlp, langsmith, langfuse }: Setup['telemetry']): Target[] {
  const targets: Target[] = [];
  if (otlp) targets.push({ name: 'otlp', ...otlp });
  if (langsmith) {
    const { url, key, project } = langsmith;
    const headers = { 'x-api-key': key, ...(project && { 'langsmith-project': project }) };
    targets.push({ name: 'langsmith', url, headers });
  }
  if (langfuse) {
    const credentials = Buffer.from(`${langfuse.public_key}:${langfuse.secret_key}`).toString('base64');
    const headers = { authorization: `Basic ${credentials}`, 'x-langfuse-ingestion-version': '4' };
    targets.push({ name: 'langfuse', url: langfuse.url, headers });
  }
  return targets;
}
