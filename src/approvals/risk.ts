export type Risk = 'read' | 'low_risk_write' | 'needs_approval';

/** Everything that a conversation can have done, by how much harm a mistake would do. */
export const TOOL_RISKS = {
  // All that a chat model may call.
  search_knowledge: 'read',
  search_products: 'read',
  get_orders: 'read',
  get_profile: 'read',
  recall: 'read',

  // These change only Xiaoer's own records.
  chase: 'low_risk_write',
  openCase: 'low_risk_write',
  repeatCase: 'low_risk_write',
  withdrawCase: 'low_risk_write',
  recordParcel: 'low_risk_write',
  addDetails: 'low_risk_write',
  recordProof: 'low_risk_write',
  linkByCode: 'low_risk_write',
  handOff: 'low_risk_write',
  saveToProfile: 'low_risk_write',
  forgetSome: 'low_risk_write',
  forgetAll: 'low_risk_write',
  setConsent: 'low_risk_write',

  // All that the shop's server is ever asked to do.
  refund: 'needs_approval',
  return: 'needs_approval',
  exchange: 'needs_approval',
  reship: 'needs_approval',
  cancel: 'needs_approval',
  change_address: 'needs_approval',
  note: 'needs_approval',
  invoice: 'needs_approval',
  coupon: 'needs_approval',
} as const satisfies Record<string, Risk>;

type ToolName = keyof typeof TOOL_RISKS;
export type ToolAt<Level extends Risk> = {
  [Name in ToolName]: (typeof TOOL_RISKS)[Name] extends Level ? Name : never;
}[ToolName];

export function toolsAt<Level extends Risk>(level: Level): ToolAt<Level>[] {
  return Object.entries(TOOL_RISKS).flatMap(([name, risk]) => (risk === level ? [name as ToolAt<Level>] : []));
}

/** Whatever the table does not list as harmless needs an approval. */
export function needsApproval(name: string): boolean {
  const risk: Risk | undefined = TOOL_RISKS[name as ToolName];
  return risk !== 'read' && risk !== 'low_risk_write';
}
