import { createHmac, timingSafeEqual } from 'node:crypto';
import { type OpenChannel, XiaoerError } from 'xiaoer';

/** A text-message gateway that signs each body with a shared secret, in both directions. */
export function smsChannel(gateway: string, secret: string): OpenChannel {
  const sign = (body: Buffer | string): Buffer => createHmac('sha256', secret).update(body).digest();

  return ({ receive }) => ({
    longest: 900,
    async callback({ headers, body }) {
      const [given, expected] = [Buffer.from(String(headers['x-signature']), 'hex'), sign(body)];
      if (given.length !== expected.length || !timingSafeEqual(given, expected))
        throw new XiaoerError('unauthorized', 'x-signature does not match');
      const { id, from, text }: { id: string; from: string; text: string } = JSON.parse(body.toString());
      await receive({
        messageId: id,
        userId: `sms:${from}`,
        threadId: `sms:${from}`,
        address: from,
        text,
        trust: 'visitor',
      });
      return { type: 'text/plain', body: 'ok' };
    },
    async send({ address, text, key }) {
      const body = JSON.stringify({ id: key, to: address, text });
      const headers = { 'x-signature': sign(body).toString('hex') };
      const response = await fetch(gateway, { method: 'POST', headers, body, signal: AbortSignal.timeout(10_000) });
      if (!response.ok) throw new Error(`the gateway answered ${response.status}`);
      return 'sent';
    },
  });
}
