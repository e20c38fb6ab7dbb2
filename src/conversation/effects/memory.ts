import { DAY } from '../../core/clock.js';
import type { MemoryEffects } from '../../dialogue/ports/memory.js';
import { forgetAll, forgetSome, setConsent, stillConsents } from '../../memory/forget.js';
import { saveItem } from '../../memory/profile.js';
import { ownerOf } from '../lookups/memory.js';
import { type EffectHandlers, StaleTurn } from './handler.js';

export const memoryEffects: EffectHandlers<MemoryEffects> = {
  async saveToProfile(tx, scope, _voice, { settings }) {
    if (!(await stillConsents(tx, ownerOf(scope)))) throw new StaleTurn();
    const expires_at = tx.now + scope.shop.setup.retention.profile_days * DAY;
    for (const setting of settings)
      await saveItem(tx, ownerOf(scope), setting, { source: scope.trace.id, writer: 'customer', expires_at });
    return {};
  },
  async forgetSome(tx, scope, _voice, { itemIds, facts }) {
    await forgetSome(tx, ownerOf(scope), itemIds, facts);
    return {};
  },
  async forgetAll(tx, scope) {
    await forgetAll(tx, ownerOf(scope));
    return {};
  },
  async setConsent(tx, scope, _voice, { given }) {
    await setConsent(tx, ownerOf(scope), given, { source: scope.trace.id, writer: 'customer' });
    return {};
  },
};
