import { readFileSync } from 'node:fs';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import fastify from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import helmet from 'helmet';
import { packagePath } from '../core/paths.js';
import type { Api, Routes } from './api.js';
import { requireCredentials } from './auth.js';
import { drainOnClose } from './drain.js';
import { refuseNul, sendError, toErrorBody } from './errors.js';
import { afterSalesRoutes } from './routes/after-sales/cases.js';
import { channelRoutes } from './routes/channels.js';
import { chatRoutes } from './routes/chat.js';
import { consoleRoutes } from './routes/console.js';
import { exportRoutes } from './routes/exports.js';
import { healthRoutes } from './routes/health.js';
import { knowledgeRoutes } from './routes/knowledge.js';
import { memoryRoutes } from './routes/memory.js';
import { metricsRoutes } from './routes/metrics.js';
import { operationsRoutes } from './routes/operations.js';
import { readinessRoutes } from './routes/readiness.js';
import { threadRoutes } from './routes/threads.js';
import { ticketRoutes } from './routes/tickets.js';
import { traceRoutes } from './routes/traces.js';
import { webRoutes } from './routes/web.js';

const ROUTES: Routes[] = [
  healthRoutes,
  readinessRoutes,
  chatRoutes,
  threadRoutes,
  ticketRoutes,
  traceRoutes,
  afterSalesRoutes,
  knowledgeRoutes,
  exportRoutes,
  memoryRoutes,
  operationsRoutes,
  channelRoutes,
  webRoutes,
  consoleRoutes,
  metricsRoutes,
];

export async function createServer(services: Parameters<Routes>[1]): Promise<Api> {
  const api = fastify({
    return503OnClosing: false,
    routerOptions: { maxParamLength: 2048 },
    trustProxy: services.env.XIAOER_TRUST_PROXY || false,
    frameworkErrors: (error, _request, reply) =>
      void sendError(reply, { code: 400, message: error.message, data: null }),
  }).withTypeProvider<ZodTypeProvider>();
  api.setValidatorCompiler(validatorCompiler);
  api.setSerializerCompiler(serializerCompiler);
  api.setErrorHandler((error, _request, reply) => sendError(reply, toErrorBody(error, services.log)));
  api.setNotFoundHandler(({ method }, reply) =>
    sendError(reply, { code: 404, message: `no such route for ${method}; see /docs`, data: null }),
  );
  acceptEmptyJson(api);

  // TLS is the proxy's business, and a shop's first run is over plain HTTP.
  const secure = helmet({ hsts: false, contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } });
  // Helmet's Fastify plugin would build this anew for every request.
  api.addHook('onRequest', (request, reply, next) => secure(request.raw, reply.raw, () => next()));
  drainOnClose(api);
  requireCredentials(api, services, services.keys);
  api.addHook('preValidation', refuseNul);
  await describeApi(api);
  for (const routes of ROUTES) await routes(api, services);
  return api;
}

/** Many clients send the JSON content type on every request, with or without a body. */
function acceptEmptyJson(api: Api): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
}

async function describeApi(api: Api): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Xiaoer', version, description },
      components: {
        securitySchemes: {
          key: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
          token: { type: 'http', scheme: 'bearer' },
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  await api.register(swaggerUi, { routePrefix: '/docs' });
  api.get('/openapi.json', { schema: { hide: true } }, async () => api.swagger());
}
