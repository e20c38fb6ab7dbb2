import type { ShopContext } from '../shop/context.js';

export type EncoderState = 'off' | 'loading' | 'ready' | 'failed';

/** Turns text into unit vectors. Until it is `ready`, everything works on words alone. */
export interface Encoder {
  /** Names the model exactly: vectors under different ids never mix. */
  id: string;
  readonly state: EncoderState;
  /** Resolves, never rejects, once the state is no longer `loading`. */
  settled: Promise<void>;
  /** A customer's message. It goes ahead of bulk work, and repeats are remembered. */
  embedQuery(text: string): Promise<Float32Array>;
  /** `sentence` for wordings that are compared with messages, `passage` for document text. */
  embedAll(texts: string[], kind: 'sentence' | 'passage'): Promise<Float32Array[]>;
}

/** One server's encoders. Shops that name the same model share it. */
export interface Encoders {
  forShop(shop: ShopContext): Encoder;
  close(): Promise<void>;
}

export function createEncoders(): Encoders {
  const refuse = (): Promise<never> => Promise.reject(new Error('the encoder is off'));
  return {
    forShop: () => ({ id: 'off', state: 'off', settled: Promise.resolve(), embedQuery: refuse, embedAll: refuse }),
    close: async () => {},
  };
}
