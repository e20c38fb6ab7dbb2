import { z } from 'zod';
import { baseUrl } from './notices.js';

const headerValue = z.string().regex(/^[\x20-\x7e]+$/, 'expected printable ASCII characters');

export const telemetrySettings = {
  telemetry: z
    .strictObject({
      otlp: z
        .strictObject({
          url: baseUrl.describe('The part before /v1/traces.'),
          headers: z
            .record(z.string().regex(/^[\w-]+$/, 'expected a header name'), headerValue)
            .default({})
            .describe('Sent with every request.'),
        })
        .optional()
        .describe('Any collector that takes OTLP over HTTP.'),
      langsmith: z
        .strictObject({
          key: headerValue.describe('The API key.'),
          project: headerValue.optional().describe("Default: LangSmith's default project."),
          url: baseUrl.default('https://api.smith.langchain.com/otel').describe('For another region, or your own.'),
        })
        .optional()
        .describe('Send traces to LangSmith.'),
      langfuse: z
        .strictObject({
          public_key: z.string().min(1).describe("The project's public key."),
          secret_key: z.string().min(1).describe("The project's secret key."),
          url: baseUrl
            .default('https://cloud.langfuse.com/api/public/otel')
            .describe('For another region, or your own.'),
        })
        .optional()
        .describe('Send traces to Langfuse.'),
      content: z.boolean().default(false).describe('Also send messages, prompts, replies and the user id.'),
      sample: z.number().min(0).max(1).default(1).describe('The share of turns that is sent.'),
    })
    .prefault({})
    .describe('Where traces are exported to. By default they stay on this server.'),
};
