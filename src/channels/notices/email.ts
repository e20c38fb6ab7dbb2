import { SECOND } from '../../core/clock.js';
import type { NoticeTarget } from '../../shop/settings/notices.js';
import { maskContacts } from '../../text/contacts.js';
import type { Notice } from './port.js';

const LOOPBACK = ['localhost', '127.0.0.1', '::1'];
const TIMEOUT = 15 * SECOND;

/** Plain text only, so that nothing a customer wrote can become markup. */
export async function sendEmail(target: NoticeTarget<'email'>, { key, title, lines, link }: Notice): Promise<void> {
  const { host, port, user, password, from, to } = target;
  const { createTransport } = await import('nodemailer');
  const local = LOOPBACK.includes(host);
  const transport = createTransport({
    host,
    port,
    secure: port === 465,
    requireTLS: !local,
    ignoreTLS: local,
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT,
  });
  await transport.sendMail({
    from,
    to,
    subject: title,
    text: [...lines.map(maskContacts), link ?? ''].join('\n'),
    messageId: `<${key}@${from.split('@')[1]}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
  });
}
