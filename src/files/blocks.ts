/** A document's structure, whatever its format. */
export type Block =
  | { type: 'heading'; level: number; text: string }
  | { type: 'paragraph' | 'item'; text: string }
  /** The first row holds the headers. A merged cell's value is repeated in every cell that it spans. */
  | { type: 'table'; rows: string[][] };
