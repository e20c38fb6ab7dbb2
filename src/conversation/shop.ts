import type { Toolbox } from '../answering/model/tools.js';
import type { Commerce } from '../commerce/commerce.js';
import type { OrderFiles } from '../commerce/exports/order-files.js';
import type { Catalogue } from '../commerce/products/catalogue.js';
import type { LoadReport } from '../core/problems.js';
import type { FlowLibrary } from '../flows/library.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { ChatModels } from '../models/chat.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import type { ChannelMode } from '../shop/release-tables.js';
import type { Release } from '../shop/releases.js';
import type { Understander } from '../understanding/understander.js';

/** A release with everything that is built from it. */
export interface PreparedRelease extends Release {
  library: FlowLibrary;
  understander: Understander;
  models: ChatModels | undefined;
}

/** One shop as a running server holds it. */
export interface Shop extends ShopContext {
  encoder: Encoder;
  knowledge: Knowledge;
  orderFiles: OrderFiles;
  commerce: Commerce;
  catalogue: Catalogue;
  /** Added in code, for the model's loop. */
  tools: Toolbox;
  /** What the last reading of each part of the folder found. */
  reports: Map<string, LoadReport>;
  /** The live release, or the candidate if this customer is in the canary. */
  releaseFor(userId: string): Promise<PreparedRelease>;
  release(number: number): Promise<PreparedRelease>;
  /** Resolves once this replica obeys the rollout as it is stored now. */
  followRollout(): Promise<void>;
  modeOf(channel: string): ChannelMode;
}
