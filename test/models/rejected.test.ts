import { expect, it } from 'vitest';
import { answerFromKnowledge } from '../../src/answering/knowledge.js';
import { Reply } from '../../src/dialogue/reply.js';
import { Voice } from '../../src/shop/replies.js';
import { behaviourSchema } from '../../src/shop/settings/schema.js';

const passage = { kind: 'document', title: '保修范围', text: '保修一年。', source: 'a.md', chunkId: 'd', score: 0.4 };
const entry = { kind: 'faq', title: '怎么送修', text: '凭订单号送修。', source: 'faq.csv', chunkId: 'f', score: 0.3 };

/** The reply when the search is unsure and the guard rejects the model's answer. */
function replyTo(hits) {
  const settings = behaviourSchema.parse({});
  const turn = { reply: new Reply(), understanding: {}, settings, voice: new Voice(settings, 'zh', false) };
  const deciding = answerFromKnowledge(turn, { type: 'ask', topic: 'knowledge', text: '坏了' });
  for (const fact of [undefined, { decision: 'suggest', hits }, { status: 'rejected' }, undefined]) deciding.next(fact);
  return turn.reply;
}

it('offers choices after a rejected answer while an FAQ entry is likely', () => {
  const reply = replyTo([passage, entry]);
  expect(reply.handoff).toBeUndefined();
  expect(reply.text()).toContain('怎么送修');
});

it('hands over after a rejected answer when only weak passages are left', () => {
  expect(replyTo([passage]).handoff).toMatchObject({ reason: 'guard' });
});
