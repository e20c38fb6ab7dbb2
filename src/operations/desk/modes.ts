import { DAY } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import type { ShopContext } from '../../shop/context.js';
import { CHANNEL_MODES, type ChannelMode, type RolloutRow } from '../../shop/release-tables.js';
import { changeRollout, lockRollout, modeIn, modesIn, OTHER_CHANNELS, readRollout } from '../../shop/releases.js';
import type { Tx } from '../../storage/store.js';
import { dayOf } from '../figures/calendar.js';
import { catchUp } from '../figures/count.js';

const ALWAYS_THERE = ['web', 'api'];
const RECENTLY = 30 * DAY;
const MOST_CHANNELS = 100;

export interface Modes {
  others: ChannelMode;
  items: { channel: string; mode: ChannelMode }[];
}

/** The channels that are built in, set up, switched or lately used. */
export async function readModes(shop: ShopContext): Promise<Modes> {
  const { id, store, clock, settings, setup } = shop;
  await catchUp(shop);
  const rollout = await readRollout(store.db, id);
  const used = await store.db
    .selectFrom('tallies')
    .select('channel')
    .distinct()
    .where('shop', '=', id)
    .where('day', '>=', dayOf(clock.now() - RECENTLY, settings.timezone))
    .limit(MOST_CHANNELS)
    .execute();
  const channels = new Set([
    ...ALWAYS_THERE,
    ...Object.keys(setup.channels),
    ...modesIn(rollout).keys(),
    ...used.map(({ channel }) => channel).sort(),
  ]);
  channels.delete(OTHER_CHANNELS);
  return {
    others: modeIn(rollout, OTHER_CHANNELS),
    items: [...channels].map((channel) => ({ channel, mode: modeIn(rollout, channel) })),
  };
}

/** Whether the switch would let the bot say more on some channel than it may now. */
export function loosens(rollout: RolloutRow, mode: ChannelMode, channel?: string): boolean {
  const present = channel === undefined ? modesIn(rollout).values() : [modeIn(rollout, channel)];
  return [...present].some((other) => CHANNEL_MODES.indexOf(other) > CHANNEL_MODES.indexOf(mode));
}

/** Without a channel it switches every one, also those that have yet to see a message. */
export async function setMode(tx: Tx, shop: string, mode: ChannelMode, channel?: string): Promise<void> {
  const rollout = await lockRollout(tx, shop);
  const modes = (channel === undefined ? new Map() : modesIn(rollout)).set(channel ?? OTHER_CHANNELS, mode);
  if (modes.size > MOST_CHANNELS)
    throw new XiaoerError('too_large', `channel: at most ${MOST_CHANNELS} have a switch of their own`);
  await changeRollout(tx, shop, { modes: JSON.stringify(Object.fromEntries(modes)) });
}
