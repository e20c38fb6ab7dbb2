/** A loaded model, here or on a server. */
export interface Backend {
  /** Differs between any two models whose vectors differ. */
  fingerprint: string;
  /** The most texts that one call should carry. */
  batch: number;
  /** How many calls may be under way together. */
  lanes: number;
  embed(texts: string[]): Promise<Float32Array[]>;
}
