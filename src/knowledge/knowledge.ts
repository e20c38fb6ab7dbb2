import type { Encoder, EncoderState } from '../models/encoder.js';
import type { FolderPart, ShopContext } from '../shop/context.js';
import type { SearchFocus, SearchResult } from './search-result.js';

export interface Knowledge extends FolderPart {
  /** Changes whenever what can be found changes. */
  readonly version: string;
  /** `ready` only once everything is embedded. */
  readonly encoderState: EncoderState;
  /** Resolves once background embedding and training have finished. */
  settled(): Promise<void>;
  search(query: string, focus?: SearchFocus): Promise<SearchResult>;
}

export function createKnowledge(_shop: ShopContext, _encoder: Encoder): Knowledge {
  return {
    version: '',
    encoderState: 'off',
    settled: async () => {},
    search: async () => ({ decision: 'none', hits: [] }),
    load: async () => ({ notes: [], problems: [] }),
    close: async () => {},
  };
}
