import { z } from 'zod';
import { getReplay, listChanges, listReplays, type Replay, startReplay } from '../../../operations/releases/replay.js';
import { DIFFERENCES } from '../../../operations/vocabulary.js';
import { idParams, ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { dated, forAdmins, forStaff, presented, serial } from './common.js';
import { replayChangeSchema, replaySchema } from './release-schemas.js';

const tags = ['releases'];

const presentReplay = (replay: Replay): z.infer<typeof replaySchema> => ({ ...dated(replay), cost: replay.cost / 1e6 });

export const replayRoutes: Routes = (api, { store }) => {
  api.post(
    '/api/replays',
    {
      config: forAdmins,
      schema: {
        tags,
        summary:
          'Replay the latest conversations against a release and the live one, in the background and with no side effects',
        body: z.strictObject({ release: serial, conversations: z.int().min(1).max(5000).default(100) }),
        response: replies(replaySchema),
      },
    },
    async ({ shop, body }) => {
      const id = await store.write((tx) => startReplay(tx, shop.id, body.release, body.conversations));
      return ok(presentReplay(await getReplay(store.db, shop.id, id)));
    },
  );

  api.get(
    '/api/replays',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Replays, newest first',
        querystring: pageQuery.extend({ release: serial.optional() }),
        response: replies(pageOf(replaySchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await listReplays(store.db, shop.id, query), presentReplay)),
  );

  api.get(
    '/api/replays/:id',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'How far a replay is, and how much would change',
        params: idParams,
        response: replies(replaySchema),
      },
    },
    async ({ shop, params }) => ok(presentReplay(await getReplay(store.db, shop.id, params.id))),
  );

  api.get(
    '/api/replays/:id/changes',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'The turns whose answer, hand-off or refund would change',
        params: idParams,
        querystring: pageQuery.extend({ difference: z.enum(DIFFERENCES).optional() }),
        response: replies(pageOf(replayChangeSchema)),
      },
    },
    async ({ shop, params, query }) => {
      const page = await listChanges(store.db, await getReplay(store.db, shop.id, params.id), query);
      return ok(presented(page, ({ turn, ...change }) => ({ ...turn, ...change })));
    },
  );
};
