import type { CaseEffects } from '../../dialogue/ports/orders.js';
import type { EffectHandlers } from './handler.js';

export const caseEffects: EffectHandlers<CaseEffects> = {};
