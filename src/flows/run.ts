import { CUES, concernsFault, describesFault } from '../answering/orders/cues.js';
import { namedIn, picksIn } from '../answering/orders/goods.js';
import type { CaseType } from '../approvals/actions.js';
import type { Details } from '../approvals/cases.js';
import { type OrderFile, statusOf, totalIfKnown } from '../approvals/ledger.js';
import { partOf, type RowPick, type Wish } from '../approvals/policy.js';
import { nameItems } from '../approvals/wording.js';
import type { OrderItem } from '../commerce/order.js';
import { parseMoney } from '../core/money.js';
import type { FlowState } from '../dialogue/flow-state.js';
import type { Turn } from '../dialogue/turn.js';
import type { Values, Voice } from '../shop/replies.js';
import { normalize } from '../text/normalize.js';
import { lengthOf } from '../understanding/stance.js';
import { type Collect, type Condition, type Flow, slotsOf, typeOf, type Wording } from './definition.js';
import { HALF, isFree, readSlot } from './slots.js';

/** Characters or English words, as in "the socks". */
const BARE_NAME = 3;

export function say(voice: Voice, wording: Wording, values: Values = {}): string {
  if (typeof wording === 'string') return voice.fill(wording, values);
  return 'reply' in wording ? voice.say(wording.reply, values) : voice.fill(wording[voice.language], values);
}

/** One flow during one turn: its definition, its state and its order, and what can be read from them. */
export class Run {
  readonly turn: Turn;
  readonly flow: Flow;
  readonly state: FlowState;
  file: OrderFile | undefined;

  constructor(turn: Turn, flow: Flow, state: FlowState) {
    this.turn = turn;
    this.flow = flow;
    this.state = state;
  }

  /** Takes every slot that the message gives. A filled slot changes only if it was asked for or is being corrected. */
  absorb(
    message: string,
    { asking, correcting, only }: { asking?: string; correcting?: boolean; only?: Collect[] } = {},
  ): boolean {
    const { slots } = this.state;
    const read = (slot: Collect, asked: boolean): string | undefined =>
      readSlot(slot, message, asked, this.file?.order, slots.order);
    correcting ||= asking === 'reason' && this.#namesOnlyGoods(message);
    if (asking === 'reason' && !correcting && this.#namesOtherGoods(message)) {
      // "The socks are too small" may be a change of item and "it clashes with the socks" is none, so ask again.
      delete slots.items;
      Object.assign(this.state, { faulty: this.fault, opening: '' });
      this.absorb(message, { only: slotsOf(this.flow).filter((slot) => slot.collect === asking) });
      return true;
    }
    const found = new Map<string, string>();
    for (const slot of only ?? slotsOf(this.flow)) {
      const value = (slots[slot.collect] === undefined || correcting) && read(slot, false);
      if (value && value !== slots[slot.collect]) found.set(slot.collect, value);
    }
    const asked = slotsOf(this.flow).find((slot) => slot.collect === asking);
    // "No, the socks" corrects the items, and is no answer to "why?".
    const answer = asked && !(isFree(asked) && correcting && found.size > 0) && read(asked, true);
    if (answer) found.set(asked.collect, answer);
    if (found.has('items')) delete slots.quantity;
    Object.assign(slots, Object.fromEntries(found));
    return found.size > 0;
  }

  get fault(): boolean {
    return concernsFault(this.state);
  }

  /** Goods named on their own are a change of mind about the items, whatever was asked. */
  #namesOnlyGoods(message: string): boolean {
    const plain = normalize(message);
    const named = namedIn(message, this.file?.order.items ?? []);
    const longest = Math.max(BARE_NAME, lengthOf(normalize(named.map((row) => row.name).join(' '))));
    return named.length > 0 && lengthOf(plain) <= longest && !CUES.reason.test(plain) && !describesFault(plain);
  }

  #namesOtherGoods(message: string): boolean {
    const { picks } = this;
    const named = picksIn(message, this.file?.order.items ?? []) ?? [];
    return picks !== undefined && named.some(({ row }) => !picks.some((pick) => pick.row === row));
  }

  get picks(): RowPick[] | undefined {
    const { items, quantity } = this.state.slots;
    const picks: RowPick[] | undefined = items === undefined ? undefined : JSON.parse(items);
    return Number(quantity) ? [{ row: picks?.[0]?.row ?? 0, quantity: Number(quantity) }] : picks;
  }

  /** What was picked or, until something is, the whole order. */
  get goods(): OrderItem[] {
    const rows = this.file?.order.items ?? [];
    return this.picks?.flatMap(({ row, quantity }) => (rows[row] ? [partOf(rows[row], quantity)] : [])) ?? rows;
  }

  /** One item is meant, of which several were bought, and nothing says how many. */
  get lacksQuantity(): boolean {
    const [first, second] = this.goods;
    return !second && (first?.quantity ?? 0) > 1 && !this.picks?.[0]?.quantity && !this.state.slots.amount;
  }

  holds(condition: Condition = {}): boolean {
    const { file, state } = this;
    const within = (text: string, value: string): boolean => normalize(text).includes(normalize(value));
    return Object.entries(condition).every(([key, values]) =>
      values.some((value) => {
        if (key === 'mentions') return within(state.opening, value);
        if (key === 'category') return this.goods.some((row) => within(row.category ?? '', value));
        if (key === 'fault') return this.fault === (value === 'yes');
        return value === (key === 'status' ? file && statusOf(file) : state.slots[key]);
      }),
    );
  }

  /** The slots whose steps apply, by name. */
  #inUse(): Details {
    const { slots } = this.state;
    return Object.fromEntries(
      slotsOf(this.flow).flatMap(({ collect, when }) =>
        slots[collect] && this.holds(when) ? [[collect, slots[collect]]] : [],
      ),
    );
  }

  details(): Details {
    const { order: _order, items: _items, quantity: _quantity, amount: _amount, ...details } = this.#inUse();
    return details;
  }

  wish(type: CaseType, keepGoods?: boolean): Wish {
    const { items, amount = '' } = this.#inUse();
    const picks = items === undefined && !this.state.slots.quantity ? undefined : this.picks;
    const atMost = amount === HALF ? Math.floor((totalIfKnown(this.goods) ?? Infinity) / 2) : parseMoney(amount);
    return { type, keepGoods, fault: this.fault, picks, atMost, details: this.details() };
  }

  /** The slots as the customer would read them. */
  values(): Record<string, string> {
    const { voice } = this.turn;
    const shown = (slot: Collect, value: string): string =>
      typeOf(slot) === 'items' ? nameItems(voice, this.goods) : (slot.options?.[value]?.[voice.language][0] ?? value);
    return Object.fromEntries(
      slotsOf(this.flow).map((slot) => [slot.collect, shown(slot, this.state.slots[slot.collect] ?? '')]),
    );
  }

  word(wording: Wording): string {
    return say(this.turn.voice, wording, this.values());
  }

  /** What was gathered, for the staff who take over. */
  note(finding?: string): string {
    const gathered = Object.entries(this.values()).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
    return [this.word(this.flow.title), ...gathered, finding].filter(Boolean).join(' | ');
  }
}
