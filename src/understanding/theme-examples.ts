import type { LabelName } from '../core/labels.js';
import type { Language } from '../core/language.js';
import { readThemes } from '../knowledge/matching/themes.js';

/** The themes whose wordings all have one label. Those that mix a general question with a request are left out. */
export const THEMES_OF: Partial<Record<LabelName, string>> = {
  carrier: 'carrier_which carrier_choose carrier_avoid carrier_express carrier_post',
  shipping_fee: 'shipping_free shipping_fee shipping_fee_charged pay_difference',
  shipping_area: `shipping_remote shipping_area shipping_abroad shipping_regions dispatch_origin door_delivery
    self_pickup`,
  shipping_time: 'dispatch_today dispatch_holiday delivery_deadline delivery_fast presale',
  packaging: 'packaging packaging_private cold_chain',
  return_policy: 'return_postage return_insurance',
  payment: 'pay_methods pay_on_delivery pay_instalments pay_failed pay_transfer pay_by_other',
  product_size: 'size_choice size_fit dimensions',
  product_details: `material weight capacity load_limit pack_count in_the_box colours origin brand thickness
    taste flavours ingredients produce_size shelf_life production_date specifications power
    battery_life`,
  product_usage: `how_to_use cleaning for_children for_pregnancy for_elderly for_gender storage preparation
    compatibility charging heat_use skin_type routine assembly`,
  product_quality: 'authentic quality fading shrinking safe_materials certificates colour_difference',
  product_stock: 'in_stock restock',
  product_price: 'price',
  product_compare: 'compare',
  product_search: 'recommend product_range',
  promotion: `promotions promotion_next promotion_end spend_and_save buy_and_get flash_sale coupon_get
    coupon_use coupon_fails coupon_stack`,
  bargain: 'bargain bulk_discount regular_discount',
  gift: 'free_gift samples',
  buying: 'how_to_order order_link order_failed mix_variants purchase_limit',
  order_status: 'tracking tracking_number dispatch_check cancel_status order_closed',
  delivery_problem: 'tracking_stuck signed_not_received parcel_lost parcel_returned',
  chase: 'dispatch_urge dispatch_late delivery_urge',
  cancel: 'order_cancel',
  change_address: 'change_address change_recipient',
  order_change: 'cancel_undo change_item merge_orders dispatch_later delivery_slot',
  note: 'order_note check_before_sending',
  fault: 'damaged defective spoiled missing_item wrong_item not_as_described gift_missing resend',
  compensation: 'compensation',
  case_status: 'aftersale_review exchange_time return_sent resend_status refund_time',
  aftersale_help: `return_address evidence return_pickup aftersale_rejected return_packing return_carrier
    refund_route refund_amount refund_credit`,
  invoice_policy: 'invoice_available invoice_vat invoice_paper invoice_fee invoice_content',
  person: 'human',
  identity: 'are_you_bot',
  thanks: 'thanks praise',
  acknowledge: 'acknowledge wait will_wait apology',
  greeting: 'greeting',
  goodbye: 'goodbye',
};

/** English has far fewer examples of its own, so it borrows from these too. */
export const ENGLISH_THEMES_OF: typeof THEMES_OF = {
  carrier: 'carrier',
  shipping_fee: 'customs sales_tax shipping_insurance',
  shipping_time: 'dispatch_time delivery_time',
  shipping_area: 'missed_delivery leave_parcel',
  packaging: 'gift_wrap',
  payment: 'pay_safety pay_when currency pay_fee',
  product_details: 'features allergens vegan battery waterproof comfort nutrition noise',
  product_usage: 'for_pets',
  product_quality: 'brand_new',
  product_search: 'new_arrivals',
  promotion: 'student_discount new_customer bundles bank_offer coupon_expiry',
  buying: 'want_to_buy order_by_phone',
  delivery_problem: 'delivery_late failed_attempt',
  order_change: 'order_change',
  return_policy: 'return_policy return_excluded trial',
  aftersale_help: 'return_cancel',
  warranty: 'warranty warranty_scope warranty_extended',
  shop_info: 'contact service_hours franchise about_us physical_store privacy shop_trust marketplaces jobs',
  person: 'callback',
  identity: 'bot_abilities',
  offtopic: 'off_topic',
  greeting: 'have_question how_are_you',
};

/** More examples for each label, from the wordings that FAQ matching learns its themes from. */
export function themeExamples(language: Language): Partial<Record<LabelName, string[]>> {
  const textsOf = new Map(readThemes(language).map(({ name, texts }) => [name, texts]));
  const examples: Partial<Record<string, string[]>> = {};
  for (const lending of language === 'en' ? [THEMES_OF, ENGLISH_THEMES_OF] : [THEMES_OF]) {
    for (const [label, names] of Object.entries(lending))
      examples[label] = [...(examples[label] ?? []), ...names.split(/\s+/).flatMap((name) => textsOf.get(name) ?? [])];
  }
  return examples;
}
