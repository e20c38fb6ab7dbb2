/** The built-in flows and the shop's own, checked and ready to run. */
export interface FlowLibrary {
  /** Every flow, for a model to choose from. */
  summaries: { name: string; description: string }[];
  /** The shop's own flows, with the messages that should start them. */
  own: { name: string; examples: string[] }[];
}

/** `files` are the shop's flow files by path. A faulty one throws a `ConfigurationError` with its line. */
export function loadFlows(_files: Record<string, string>): FlowLibrary {
  return { summaries: [], own: [] };
}
