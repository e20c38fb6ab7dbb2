import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';

let jieba: Jieba | undefined;

/** The words of normalised text, Chinese or English, without punctuation. */
export function words(normalized: string): string[] {
  jieba ??= Jieba.withDict(dict);
  return jieba.cut(normalized, false).filter((word) => /[\p{L}\p{N}]/u.test(word));
}
