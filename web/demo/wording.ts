import type { Language } from '../widget/types';

/** What to say, under what it shows. */
type Try = [shows: string, says: string];

const zh = {
  shop: '我的店铺',
  console: '客服工作台',
  api: 'API 文档',
  otherLanguage: 'English',
  demoLabel: '演示店铺 · 商品和订单均为虚构',
  previewLabel: '客服预览页',
  headline: '有问题，问小二',
  lead: '查物流、退换货、问商品，随问随答。退款先经店员审批，答不上来就转人工。',
  chat: '开始咨询',
  signInAs: '当前身份',
  anonymous: '游客',
  customerNotes: { user_123: '有各种状态的订单', user_456: '另一位顾客', '': '未登录' } as Record<string, string>,
  tryTitle: '点一句试试',
  staffHint: '申请退款或转人工之后，到客服工作台审批、回复，结果会实时出现在对话里。',
  demoTries: [
    ['查物流', '我想查一下订单 A1001 到哪了？'],
    ['问政策', '那这个订单能退款吗？'],
    ['等审批', '帮我申请退款。'],
    ['记偏好', '以后回答我尽量短一点。'],
    ['不编造', '你们支持海外保修吗？'],
    ['转人工', '我要人工客服'],
  ] as Try[],
  generalTries: [
    ['查物流', '我的订单到哪了？'],
    ['问政策', '怎么退货？'],
    ['转人工', '我要人工客服'],
  ] as Try[],
  suggested: '常见问题',
  products: '店内好物',
  ask: '问问客服',
  about: (name: string) => `${name}有货吗？`,
  embed: '把客服放到您的网站',
  embedHint: '加上这一行，再把网站地址写进 shop.yaml 的 widget.origins。',
};

const en: typeof zh = {
  shop: 'My shop',
  console: 'Staff console',
  api: 'API reference',
  otherLanguage: '中文',
  demoLabel: 'Demo shop · its products and orders are made up',
  previewLabel: 'Chat preview',
  headline: 'Questions? Just ask.',
  lead: 'Deliveries, returns and products, answered on the spot. Staff approve refunds first, and a person takes over when needed.',
  chat: 'Start a chat',
  signInAs: 'You are',
  anonymous: 'Visitor',
  customerNotes: { user_123: 'orders in every state', user_456: 'another customer', '': 'not signed in' },
  tryTitle: 'Try saying',
  staffHint: 'After asking for a refund or a person, approve or reply in the staff console and watch the chat update.',
  demoTries: [
    ['Tracking', 'Where is my order A1001?'],
    ['Policy', 'Can I get a refund for that order?'],
    ['Approval', 'Please refund it.'],
    ['Memory', 'Keep your answers short from now on.'],
    ['No guessing', 'Do you offer an overseas warranty?'],
    ['Hand-off', 'I want to talk to a person'],
  ],
  generalTries: [
    ['Tracking', 'Where is my order?'],
    ['Policy', 'How do I return something?'],
    ['Hand-off', 'I want to talk to a person'],
  ],
  suggested: 'Common',
  products: 'In the shop',
  ask: 'Ask about it',
  about: (name) => `Do you have the ${name} in stock?`,
  embed: 'Put the chat on your site',
  embedHint: "Add this line, and list your site's address under widget.origins in shop.yaml.",
};

export const WORDING: Record<Language, typeof zh> = { zh, en };
