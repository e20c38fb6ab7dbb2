import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maskContacts } from '../../src/text/contacts.js';
import { fold } from '../../src/text/fold.js';
import { maskSecrets } from '../../src/text/mask.js';

const runs = { seed: 5, numRuns: 300 };
const digits = (length) => fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: length, maxLength: length });
const wide = (text) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
const grouped = (number, gap) => number.match(/.{1,4}/g).join(gap);

function withLuhn(body) {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const sum = [...body].reverse().reduce((total, digit, i) => total + (i % 2 ? Number(digit) : doubled[digit]), 0);
  return body + ((10 - (sum % 10)) % 10);
}
const luhnNumbers = (shapes) =>
  fc
    .constantFrom(...shapes)
    .chain(([prefix, length]) => digits(length - prefix.length - 1).map((rest) => withLuhn(prefix + rest)));

describe('secrets', () => {
  it.each([
    ['记住我的银行卡号 6222021234567890123', '记住我的银行卡号 [***]'],
    ['订单退款请退到6217000010012345678，谢谢', '订单退款请退到[***]，谢谢'],
    ['身份證號是11010519491231002X。', '身份證號是[***]。'],
    ['我是 110105 19491231 002X 本人', '我是 [***] 本人'],
    ['我的密码是Abc@12345，帮我登录', '我的密码是[***]，帮我登录'],
    ['支付密码：８８６６２２', '支付密码：[***]'],
    ['验证码 483920 收到了', '验证码 [***] 收到了'],
    ['483920是我的验证码', '[***]是我的验证码'],
    ['My password is Hunter2! ok', 'My password is [***] ok'],
    ['my password is swordfish.', 'my password is [***].'],
    ['card 4111-1111-1111-1111, cvv 123', 'card [***], cvv [***]'],
    ['amex 3782 822463 10005', 'amex [***]'],
    [`key sk-${'a1B2'.repeat(8)} here`, 'key [***] here'],
    ['eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ1In0.c2lnbmF0dXJl', '[***]'],
  ])('hides %s', (text, masked) => {
    expect(maskSecrets(text)).toBe(masked);
    expect(maskSecrets(masked)).toBe(masked);
  });

  it.each([
    '税号 91350100M000100Y43，抬头是示例公司',
    '纳税人识别号：911101081234567890',
    '顺丰 SF1234567890123，中通 75123456789012',
    '订单号 4111111111111111',
    '4111111111111111 这个订单到哪了',
    '绑定码 LINK-7KQ2M9XW34',
    '验证码是 LINK-7KQ2M9XW34',
    '手机号 13800000123',
    '忘记密码 A1001 还能查吗',
    '密码锁TS01怎么重置',
    'my password is wrong, and my password is expired.',
    '250101-123456789012345',
  ])('leaves %s', (text) => expect(maskSecrets(text)).toBe(text));

  it('hides a valid card with no word around it, however it is written', () => {
    const cards = luhnNumbers([
      ['62', 16],
      ['62', 19],
      ['4', 16],
      ['53', 16],
    ]);
    const styles = fc.constantFrom(
      String,
      wide,
      (n) => grouped(n, ' '),
      (n) => grouped(n, '-'),
      (n) => wide(grouped(n, '　')),
    );
    fc.assert(
      fc.property(
        cards,
        styles,
        (card, style) => expect(maskSecrets(`你好，${style(card)}。`)).toBe('你好，[***]。') && true,
      ),
      runs,
    );
  });

  it('leaves marketplace order numbers that pass the card checksum', () => {
    const orders = luhnNumbers([
      ['1', 19],
      ['2', 19],
      ['3', 19],
      ['4', 19],
      ['69', 19],
      ['25', 16],
      ['9', 18],
      ['7', 17],
    ]);
    const sentences = fc.constantFrom('{}', '帮我看看{}', '我用信用卡付的订单{}', 'where is {}?');
    fc.assert(
      fc.property(orders, sentences, (order, sentence) => {
        const text = sentence.replace('{}', order);
        expect(maskSecrets(text)).toBe(text);
      }),
      runs,
    );
  });
});

describe('contacts', () => {
  it.each([
    ['A1001，手机 138 0000 0123', 'A1001，手机 [***0123]'],
    ['电话１３８０００００１２３', '电话[***0123]'],
    ['地址改成浙江省杭州市西湖区文三路138号东方大厦5楼，谢谢', '地址改成[***]，谢谢'],
    ['我住在阳光花园3栋2单元501', '我住在[***]'],
    ['ship to 221B Baker Street, Apt 4 please', 'ship to [***] please'],
    ['call (415) 555-0132 or jo@example.com', 'call [***0132] or [***]'],
  ])('hides %s', (text, masked) => expect(maskContacts(text)).toBe(masked));

  it.each([
    '寄到新疆乌鲁木齐市包邮吗',
    '我知道15号才发货',
    '订单 1380000012345678901 到哪了',
    'SF13800000123',
    'order 112-1234567-1234567',
    'is the 2 tb hard drive in stock',
    '2027-01-02 10:30',
  ])('leaves %s', (text) => expect(maskContacts(text)).toBe(text));
});

it('folds any text without moving a character', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => fold(`單號${text}`).length === text.length + 2),
    runs,
  );
});
