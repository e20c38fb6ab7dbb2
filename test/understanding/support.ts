import { createLog } from '../../src/core/log.js';
import { resumeState } from '../../src/dialogue/state.js';
import { createEncoders } from '../../src/models/encoder.js';
import { behaviourSchema, setupSchema } from '../../src/shop/settings/schema.js';
import { createUnderstander } from '../../src/understanding/understander.js';

const PRODUCTS = { EP01: /耳机|earbuds/i, TH01: /保温杯|bottle/i, X2000: /x2000/i };

/** The real understander, on words alone. `hear` gives its result and `commands` a short form of that. */
export async function startUnderstander({ settings = {}, ownFlows = [], env = {}, encoder = undefined } = {}) {
  const behaviour = behaviourSchema.parse(settings);
  const shop = {
    id: 'test',
    env: { ...env, XIAOER_EMBEDDING: 'off' },
    log: createLog('silent'),
    settings: behaviour,
    setup: setupSchema.parse({}),
    announce() {},
  };
  const understander = await createUnderstander(shop, behaviour, ownFlows, encoder ?? createEncoders().forShop(shop));
  await understander.settled();
  const hear = (text, { language = 'zh', own = [], ...state } = {}) =>
    understander.understand({
      text,
      language,
      state: { ...resumeState(null, 0), ...state },
      context: {},
      skusIn: (part) => Object.keys(PRODUCTS).filter((sku) => PRODUCTS[sku].test(part)),
      ownOrderIds: async () => own,
    });
  const brief = ({ type, topic, flow, reason, kind, slot, orderId }) =>
    [type, topic, flow, reason, kind, slot, orderId].filter(Boolean).join(' ');
  return { hear, commands: async (text, state = {}) => (await hear(text, state)).commands.map(brief).join(' + ') };
}
