const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

export const products = [
  { sku: 'EP01', name: '蓝牙耳机', category: '数码', price: '199.00', stock: 40, attributes: { 续航: '30 小时' } },
  { sku: 'TH01', name: '保温杯', category: '家居', price: '89.00', stock: 120 },
  { sku: 'TS01', name: '纯棉T恤', category: '服饰', price: '79.00', stock: 60 },
  { sku: 'SK01', name: '运动袜', category: '服饰', price: '29.00', stock: 300 },
];

function order(order_id, skus, more) {
  const items = products
    .filter(({ sku }) => skus.includes(sku))
    .map(({ sku, name, category, price }) => ({ sku, name, category, quantity: 1, amount: price }));
  const amount = items.reduce((sum, item) => sum + Number(item.amount), 0).toFixed(2);
  return { order_id, user_id: 'user_123', phone: '13800000123', items, amount, ...more };
}

export const orders = [
  order('A1001', ['EP01'], {
    status: 'shipped',
    created_at: daysAgo(2),
    eta: daysAgo(-2),
    shipments: [
      {
        carrier: '顺丰',
        tracking_no: 'SF123456',
        events: [
          { at: daysAgo(1), text: '已揽收' },
          { at: daysAgo(0.2), text: '已到达上海转运中心' },
        ],
      },
    ],
  }),
  order('A1002', ['TH01'], { status: 'paid', created_at: daysAgo(0.1) }),
  order('A1003', ['TS01', 'SK01'], { status: 'delivered', created_at: daysAgo(5), delivered_at: daysAgo(2) }),
];
