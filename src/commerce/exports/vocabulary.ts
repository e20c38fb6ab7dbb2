import { headerKey } from '../../files/sheet/read.js';
import type { ExportSettings } from '../../shop/settings/exports.js';
import { ORDER_STATUSES, type OrderStatus } from '../order.js';

const titles = (list: string): string[] => list.split('|');

/** Xiaoer's own title first, then those of Taobao, JD, Pinduoduo, Douyin, Youzan and Shopify, best first. */
const COLUMNS = {
  order_id: titles('order_id|主订单编号|订单编号|订单号|主订单号|订单ID|order number|order no|order'),
  sub_order_id: titles('子订单编号|子订单号'),
  // A nickname is not among these: two customers can share one.
  user_id: titles(
    'user_id|customer_id|用户ID|客户ID|买家ID|会员ID|用户编号|客户编号|买家会员名|下单帐号|下单账号|email',
  ),
  status: titles('status|订单状态|状态|order status|订单商品状态'),
  payment_status: titles('financial status'),
  fulfilment_status: titles('fulfillment status'),
  cancelled_at: titles('cancelled at'),
  refund_status: titles('退款状态|售后状态|商品退款状态'),
  item: titles(
    'item|商品名称|商品标题|宝贝标题|选购商品|商品|全部商品名称|lineitem name|item name|product name|product',
  ),
  sku: titles('sku|商家编码-规格维度|规格编码|商家编码|商品编码|商家编码-商品维度|货号|lineitem sku|商品ID'),
  category: titles('category|商品类目|商品分类|分类|类目|品类'),
  quantity: titles('quantity|购买数量|订购数量|商品数量|宝贝总数量|数量|lineitem quantity|qty'),
  /** How many different goods a row stands for, where an order has one row. */
  kinds: titles('宝贝种类|商品种类数'),
  /** Paid for the row. */
  amount: titles('amount|商品实际成交金额'),
  /** Paid for the order. */
  order_amount: titles('order_amount|买家实际支付金额|用户实付金额|订单实付金额|应付金额|order total'),
  /** Paid, for the row in some exports and for the order in others. */
  loose_amount: titles('买家实付金额|订单应付金额|实付金额|实付款|支付金额|金额|amount paid|total'),
  /** JD leaves what was paid from the customer's balance out of its total. */
  balance: titles('余额支付'),
  postage: titles('买家应付邮费|邮费|运费金额|运费|shipping'),
  /** Never an amount paid. It only helps to tell what a loose amount covers. */
  unit_price: titles('商品价格|商品单价|单价'),
  currency: titles('currency|币种'),
  refunded_amount: titles('refunded_amount|商品已退款金额'),
  order_refunded_amount: titles('order_refunded_amount|订单已退款金额'),
  loose_refunded_amount: titles('退款金额|已退款金额'),
  created_at: titles('created_at|订单创建时间|下单时间|订单提交时间|订单成交时间|创建时间|下单日期|order date'),
  delivered_at: titles('delivered_at|签收时间|确认收货时间|订单完成时间|交易成功时间|收货时间|签收日期'),
  carrier: titles('carrier|物流公司|快递公司|商品发货物流公司'),
  tracking_no: titles('tracking_no|物流单号|快递单号|运单号|商品发货物流单号|tracking number'),
  eta: titles('eta|预计送达|预计送达时间'),
  phone: titles(
    'phone|联系手机|收件人手机号|收货人手机号/提货人手机号|收货人手机号|手机号|手机|联系电话|买家手机号|电话|shipping phone|billing phone',
  ),
};
export type Field = keyof typeof COLUMNS;
export type Aliases = Record<Field, string[]>;

/** Shopify's `Name` is the order number, and its `Total` and `Refunded Amount` are the order's, unlike elsewhere. */
const SHOPIFY: Partial<Aliases> = {
  order_id: ['name'],
  order_amount: ['total'],
  loose_amount: [],
  refunded_amount: [],
  order_refunded_amount: ['refunded amount'],
};

const STATUSES: Record<OrderStatus, string[]> = {
  unpaid: titles('等待买家付款|待付款|未付款|等待付款|待支付|未支付|pending payment|awaiting payment'),
  paid: titles(
    '买家已付款，等待卖家发货|买家已付款|等待卖家发货|等待出库|待发货|等待发货|未发货|待成团|已付款|已支付|备货中|awaiting shipment',
  ),
  shipped: titles(
    '卖家已发货，等待买家确认|卖家已发货|已发货，待收货|已发货，待签收|等待确认收货|已发货|待收货|运输中|部分发货|卖家部分发货|in transit',
  ),
  delivered: titles('交易成功|交易完成|已完成|完成|已签收|已收货|已送达|completed'),
  cancelled: titles('交易关闭|已取消|已关闭|交易取消|canceled'),
  refunded: titles('未发货，退款成功|已发货，退款成功|已收货，退款成功|退款成功|已退款'),
};

/** The titles to look for. One that the shop has mapped comes first and means nothing else. */
export function aliasesFor({ columns }: ExportSettings, layout: 'usual' | 'shopify'): Aliases {
  const mapped = Object.entries(columns).filter(([, title]) => title);
  const taken = new Set(mapped.map(([, title]) => headerKey(title)));
  const builtIn = Object.entries({ ...COLUMNS, ...(layout === 'shopify' && SHOPIFY) });
  const aliases = Object.fromEntries(
    builtIn.map(([field, names]) => [field, names.filter((name) => !taken.has(headerKey(name)))]),
  ) as Aliases;
  for (const [field, title] of mapped) aliases[field as Field].unshift(title);
  return aliases;
}

/** Statuses by `headerKey` of their spelling. The shop's own spellings win. */
export function statusesFor({ statuses }: ExportSettings): Map<string, OrderStatus> {
  const entries = (spellings: (status: OrderStatus) => string[]) =>
    ORDER_STATUSES.flatMap((status) => spellings(status).map((text) => [headerKey(text), status] as const));
  return new Map([...entries((status) => [status, ...STATUSES[status]]), ...entries((status) => statuses[status])]);
}

/** Shopify spreads an order's status over three columns. `fulfilled` says that it was sent, not that it arrived. */
export function shopifyStatus(payment: string, fulfilment: string, cancelled: boolean): OrderStatus | undefined {
  if (payment === 'refunded') return 'refunded';
  if (cancelled || payment === 'voided' || payment === 'expired') return 'cancelled';
  if (!['paid', 'partiallyrefunded', 'pending', 'authorized', 'unpaid'].includes(payment)) return undefined;
  if (['fulfilled', 'partial', 'partiallyfulfilled'].includes(fulfilment)) return 'shipped';
  if (!['', 'unfulfilled', 'pending'].includes(fulfilment)) return undefined;
  return payment === 'paid' || payment === 'partiallyrefunded' ? 'paid' : 'unpaid';
}

export const REFUND_SUCCEEDED = /退款成功|已退款|退款完成|已全额退款/;
export const REFUND_CAME_TO_NOTHING = /退款关闭|拒绝|撤销|失败/;
export const NO_REFUND = /^(无|没有|未)(申请)?退款(申请)?$/;
/** JD marks an order that the buyer has hidden from their own list. */
export const DELETED_MARK = /^[(（]删除[)）]/;
