import type { KnowledgeLookups } from './ports/knowledge.js';
import type { MemoryLookups } from './ports/memory.js';
import type { ModelLookups } from './ports/model.js';
import type { OrderLookups } from './ports/orders.js';
import type { ProductLookups } from './ports/products.js';

/** Every fact that deciding can ask for. None of them changes anything. */
export interface Lookups extends KnowledgeLookups, MemoryLookups, ModelLookups, OrderLookups, ProductLookups {}

export type Fact<Name extends keyof Lookups> = Awaited<ReturnType<Lookups[Name]>>;

export interface Need {
  name: keyof Lookups;
  args: unknown[];
}

/** A pure piece of deciding. It does no I/O: it yields what it needs to know, and the turn fetches it. */
export type Deciding<Result = void> = Generator<Need, Result, unknown>;

export function* need<Name extends keyof Lookups>(
  name: Name,
  ...args: Parameters<Lookups[Name]>
): Deciding<Fact<Name>> {
  return (yield { name, args }) as Fact<Name>;
}
