import { checkContract } from '../commerce/backend/check.js';
import { XiaoerError } from '../core/errors.js';
import { backendSettings } from '../shop/settings/policy.js';

export async function checkBackend(
  url: string,
  { token, order, write }: { token?: string; order?: string; write?: boolean },
): Promise<void> {
  if (write && !order) throw new XiaoerError('invalid', '--write needs a test order, named with --order');
  const settings = backendSettings.commerce.unwrap().safeParse({ url, token });
  if (!settings.success) {
    const causes = settings.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
    throw new XiaoerError('invalid', causes.join('\n'));
  }
  const findings = await checkContract(settings.data, { orderId: order, write });
  for (const { check, result, detail } of findings)
    console.log(`${result.padEnd(8)}${check}${detail ? `: ${detail}` : ''}`);
  if (findings.some(({ result }) => result === 'failed')) process.exitCode = 1;
}
