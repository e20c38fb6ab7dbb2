import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { type ErrorCode, XiaoerError } from '../core/errors.js';
import type { Log } from '../core/log.js';
import { causeOf, DatabaseOutage, isOutage } from '../storage/outage.js';

const STATUSES: Record<ErrorCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
};

export interface ErrorBody {
  code: number;
  message: string;
  data: null;
}

/** An unexpected error goes to the log; the caller learns only that there was one. */
export function toErrorBody(error: unknown, log: Log): ErrorBody {
  const body = (code: number, message: string): ErrorBody => ({ code, message, data: null });
  if (isOutage(error)) {
    log.error({ cause: causeOf(error) }, 'a request found the database unavailable');
    return body(503, new DatabaseOutage(error).message);
  }
  if (error instanceof XiaoerError) return body(STATUSES[error.code], error.message);
  if (hasZodFastifySchemaValidationErrors(error)) {
    const causes = error.validation.map(
      ({ instancePath, message }) =>
        `${instancePath.slice(1).replaceAll('/', '.') || error.validationContext}: ${message}`,
    );
    return body(400, causes.slice(0, 10).join('; '));
  }
  const { statusCode = 500, message, stack } = error as FastifyError;
  if (statusCode < 500) return body(statusCode, message);
  log.error({ stack }, 'a request failed');
  return body(500, 'internal error; the cause is in the server log');
}

export function sendError(reply: FastifyReply, body: ErrorBody): FastifyReply {
  if ((body.code === 429 || body.code === 503) && !reply.hasHeader('retry-after')) reply.header('retry-after', 1);
  return reply.code(body.code).type('application/json').send(body);
}

/** PostgreSQL refuses NUL in text and SQLite cuts text at it. */
export async function refuseNul(request: FastifyRequest): Promise<void> {
  const pending: [string, unknown][] = [
    ['params', request.params],
    ['query', request.query],
    ['body', request.body],
  ];
  for (const [name, value] of pending) {
    if (typeof value === 'string' && value.includes('\0'))
      throw new XiaoerError('invalid', `${name}: must not contain a NUL character`);
    if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
      for (const entry of Object.entries(value)) pending.push(entry);
  }
}
