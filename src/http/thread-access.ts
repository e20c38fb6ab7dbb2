import type { FastifyRequest } from 'fastify';
import { XiaoerError } from '../core/errors.js';
import { digest } from '../core/ids.js';
import type { ThreadRow } from '../threads/tables.js';
import { findThread, getThread } from '../threads/threads.js';
import { isBrowser } from './auth.js';

export const WEB_CHANNEL = 'web';

/**
 * The thread that a browser means by `named`. A signed-in customer's new thread keeps a plain name. A visitor's, and
 * any named with a colon as channels' threads are, gets an id derived from its owner, so that it takes nobody else's.
 * The name and the derived id both lead there afterwards.
 */
export async function browserThread(
  { shop, principal }: FastifyRequest,
  named: string,
): Promise<{ id: string; stored?: ThreadRow }> {
  const keepsName = principal.role === 'customer' && !named.includes(':');
  const id = keepsName ? named : `${WEB_CHANNEL}:${digest(`${principal.name}\0${named}`).slice(0, 32)}`;
  const find = (threadId: string) => findThread(shop.store.db, { shop: shop.id, id: threadId });
  const stored = (await find(id)) ?? (keepsName ? undefined : await find(named));
  if (stored && stored.user_id !== principal.name)
    throw new XiaoerError('forbidden', 'thread_id: this thread belongs to another user');
  return { id: stored?.id ?? id, stored };
}

/** An existing thread that the caller may read. */
export async function readableThread(request: FastifyRequest, named: string): Promise<ThreadRow> {
  if (!isBrowser(request)) return getThread(request.shop.store.db, { shop: request.shop.id, id: named });
  const { stored } = await browserThread(request, named);
  if (!stored) throw new XiaoerError('not_found', `there is no thread ${named}`);
  return stored;
}
