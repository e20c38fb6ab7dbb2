import { z } from 'zod';
import type { Routes } from '../api.js';

/** Least ready first: a server reports the state of its least ready shop. */
const ENCODER_STATES = ['loading', 'failed', 'ready', 'off'] as const;

export const healthRoutes: Routes = (api, { shops }) => {
  api.get(
    '/health',
    {
      schema: {
        tags: ['health'],
        summary: 'Answers once knowledge is loaded',
        response: { 200: z.object({ status: z.literal('ok'), encoder: z.enum(ENCODER_STATES) }) },
      },
    },
    async () => ({
      status: 'ok' as const,
      encoder: ENCODER_STATES.find((state) => shops.some((shop) => shop.knowledge.encoderState === state)) ?? 'off',
    }),
  );
};
