import { DateTime } from 'luxon';
import { XiaoerError } from '../../core/errors.js';
import { createDateReader } from '../../files/sheet/dates.js';
import type { Scope } from '../items.js';

/** As column headers, and as keys at the top of a document. */
export const SCOPE_NAMES = {
  sku: ['商品', '适用商品', '商品编码', '商品编号', '货号', 'sku', 'skus', 'product', 'products'],
  category: ['分类', '类目', '类别', '品类', '问题分类', 'category', 'categories'],
  from: '开始|开始时间|开始日期|生效时间|生效日期|起始时间|起始日期|活动开始|活动开始时间|上线时间|from|start|starts|start date|start time|valid from|effective from|effective date'.split(
    '|',
  ),
  until:
    '结束|结束时间|结束日期|失效时间|失效日期|截止|截止时间|截止日期|有效期至|到期时间|到期日期|过期时间|活动结束|活动结束时间|下线时间|until|end|ends|end date|end time|valid until|valid to|valid through|expires|expiry|expiry date|expiration date'.split(
      '|',
    ),
  /** Both ends in one cell, or the end alone. */
  period: ['有效期', '有效时间', '活动时间', '起止时间', 'validity', 'valid dates'],
};

const UNLIMITED = /^(|[-—/]+|无|不限|全部|所有|通用|全店|永久|长期|(永久|长期)有效|all|any|none|n\/a)$/i;

const PERIOD_BREAK = /\s*[至到~～—–]+\s*|\s+(?:-|to)\s+/;

function listOf(text: string): string[] {
  return text
    .split(/[|,，、;；\n]/)
    .map((name) => name.trim())
    .filter((name) => !UNLIMITED.test(name));
}

/** An end with no time includes the whole of that day. Throws with the cause. */
export function readScope(field: (name: keyof typeof SCOPE_NAMES) => string, zone: string): Scope {
  const period = field('period').split(PERIOD_BREAK);
  const [starts, ends] = [field('from') || (period.at(-2) ?? ''), field('until') || (period.at(-1) ?? '')];
  const [from, end] = [starts, ends].map((text) => (UNLIMITED.test(text) ? undefined : createDateReader(zone)(text)));
  const wholeDay = end !== undefined && !/\d[:：时点]\d/.test(ends);
  const until = wholeDay ? DateTime.fromMillis(end, { zone }).endOf('day').toMillis() + 1 : end;
  if (from !== undefined && until !== undefined && until <= from) {
    throw new XiaoerError('invalid', `it ends (${ends}) before it starts (${starts})`);
  }
  return { skus: listOf(field('sku')), categories: listOf(field('category')), from, until };
}
