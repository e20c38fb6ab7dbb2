import { XiaoerError } from '../../core/errors.js';
import { AmbiguousDateError, createDateReader, isRelativeDate } from '../../files/sheet/dates.js';
import { isBlank, readCode, readCount } from '../../files/sheet/numbers.js';
import { type Header, headerKey, type SheetRow } from '../../files/sheet/read.js';
import type { ExportSettings } from '../../shop/settings/exports.js';
import { createMoneyReader, otherCurrency } from '../currency.js';
import type { OrderStatus } from '../order.js';
import type { Line, When } from './line.js';
import {
  DELETED_MARK,
  type Field,
  NO_REFUND,
  REFUND_CAME_TO_NOTHING,
  REFUND_SUCCEEDED,
  shopifyStatus,
  statusesFor,
} from './vocabulary.js';

/** All that decides how a file reads. */
export interface ReadingRules extends ExportSettings {
  timezone: string;
  currency?: string;
}

export type ReportRow = (row: number, cause: string) => void;

const CONSEQUENCES = {
  order: 'The order is left out',
  amounts: "The order's amounts count as unknown",
  cell: 'The cell counts as empty',
};

/** A masked, encrypted or forwarding number is no proof of who is asking. */
function fullPhone(text: string): string | undefined {
  const digits = text.normalize('NFKC').replace(/[\s().,-]/g, '');
  return /^\+?\d{7,15}$/.test(digits) && !/^1\d{10}-\d+$/.test(text) ? digits : undefined;
}

/** Makes a function that reads one row under `header`, reporting each cell that it cannot use. */
export function createLineReader(
  header: Header<Field>,
  rules: ReadingRules,
  report: ReportRow,
): (row: SheetRow) => Line {
  const readDate = createDateReader(rules.timezone, rules.date_order);
  const readMoney = createMoneyReader(rules.currency);
  const statuses = statusesFor(rules);
  const { columns, titles } = header;

  function readWhen(text: string): When {
    const time = readDate(text);
    return isRelativeDate(text) ? text : time;
  }

  function readEta(text: string): When {
    try {
      return readWhen(text);
    } catch (error) {
      if (error instanceof AmbiguousDateError) throw error;
      return text;
    }
  }

  function readStatus(text: string): OrderStatus {
    // A file repeats a few spellings, and normalising them is slow.
    const status = statuses.get(text) ?? statuses.get(headerKey(text.replace(DELETED_MARK, '')));
    if (!status) throw new XiaoerError('invalid', `"${text}" is not a known status; add it under exports.statuses`);
    statuses.set(text, status);
    return status;
  }

  function readCurrency(text: string): undefined {
    if (!/^[A-Z]{3}$/.test(text) || text.replace('RMB', 'CNY') === rules.currency) return;
    throw otherCurrency('the order', text, rules.currency);
  }

  const readRefund = (text: string): number => (NO_REFUND.test(text) ? 0 : readMoney(text));

  return (row) => {
    let fault: Line['fault'];
    const fail = (cause: string, doubt?: Line['fault']): undefined => {
      report(row.number, `${cause}. ${CONSEQUENCES[doubt ?? 'cell']}`);
      if (fault !== 'order') fault = doubt ?? fault;
    };
    function read<T>(field: Field, parse: (text: string) => T | undefined, doubt?: Line['fault']): T | undefined {
      for (const column of columns[field]) {
        const text = row.cells[column] ?? '';
        if (isBlank(text)) continue;
        try {
          const value = parse(text);
          if (value !== undefined) return value;
        } catch (error) {
          if (!(error instanceof XiaoerError)) throw error;
          return fail(`${titles[column]}: ${error.message}`, doubt);
        }
      }
      return undefined;
    }
    const isMerged = (field: Field): boolean => columns[field].some((column) => row.merged?.includes(column));
    const text = (field: Field): string | undefined => read(field, String);
    const money = (field: Field, parse = readMoney): number | undefined => read(field, parse, 'amounts');

    if (header.overflows(row)) {
      fail('the row has more cells than the header, as when a comma is not in quotes', 'order');
      return { row: row.number, fault };
    }
    const readShopifyStatus = (payment: string): OrderStatus => {
      const fulfilment = text('fulfilment_status') ?? '';
      return (
        shopifyStatus(headerKey(payment), headerKey(fulfilment), text('cancelled_at') !== undefined) ??
        readStatus(`${payment}, ${fulfilment}`)
      );
    };
    const refundStatus = text('refund_status') ?? '';
    const refundStands = !REFUND_CAME_TO_NOTHING.test(refundStatus);
    const total = money('order_amount');
    read('currency', readCurrency, 'amounts');
    const line: Line = {
      row: row.number,
      subOrderId: read('sub_order_id', readCode),
      // Masked ids collide, so they belong to nobody.
      userId: read('user_id', (id) => (id.includes('*') ? undefined : readCode(id))),
      status: read('status', readStatus, 'order') ?? read('payment_status', readShopifyStatus, 'order'),
      item: text('item'),
      sku: read('sku', readCode),
      category: text('category'),
      quantity: read('quantity', readCount, 'amounts'),
      kinds: read('kinds', (count) => (readCount(count) > 1 ? readCount(count) : undefined), 'amounts'),
      amount: money('amount'),
      orderAmount: total === undefined ? undefined : total + (money('balance') ?? 0),
      looseAmount: money('loose_amount'),
      postage: read('postage', (postage) => (/\d/.test(postage) ? readMoney(postage) : undefined), 'amounts'),
      unitPrice: read('unit_price', readMoney),
      refunded: refundStands ? money('refunded_amount', readRefund) : undefined,
      orderRefunded: money('order_refunded_amount', readRefund),
      looseRefunded: refundStands ? money('loose_refunded_amount', readRefund) : undefined,
      wasRefunded: REFUND_SUCCEEDED.test(refundStatus) || undefined,
      createdAt: read('created_at', readWhen),
      deliveredAt: read('delivered_at', readWhen),
      eta: read('eta', readEta),
      carrier: text('carrier'),
      trackingNo: read('tracking_no', (number) => readCode(number.replace(/^no[:：]/i, ''))),
      phone: read('phone', (phone) => fullPhone(readCode(phone))),
    };
    if (isMerged('amount') || isMerged('loose_amount')) line.sharesAmount = true;
    if (isMerged('refunded_amount') && line.refunded) fail('a refund is merged over several rows', 'amounts');
    line.fault = fault;
    return line;
  };
}
