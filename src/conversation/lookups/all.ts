import type { Deciding, Lookups } from '../../dialogue/needs.js';
import type { LookupsFor, TurnScope } from '../scope.js';
import { knowledgeLookups } from './knowledge.js';
import { memoryLookups } from './memory.js';
import { modelLookups } from './model.js';
import { orderLookups } from './orders.js';
import { productLookups } from './products.js';

const MOST_NEEDS = 64;

export const allLookups: LookupsFor<Lookups> = (scope) =>
  Object.assign(
    Object.assign(knowledgeLookups(scope), memoryLookups(scope)),
    modelLookups(scope),
    orderLookups(scope),
    productLookups(scope),
  );

/** Runs pure deciding to its end, fetching each fact that it asks for. */
export async function supplyFacts<Result>(scope: TurnScope, deciding: Deciding<Result>): Promise<Result> {
  let step = deciding.next();
  for (let needs = 0; !step.done; needs++) {
    if (needs === MOST_NEEDS) throw new Error(`deciding asked for more than ${MOST_NEEDS} facts`);
    step = deciding.next(await scope.lookUp(step.value.name, ...(step.value.args as never)));
  }
  return step.value;
}
