/** A pasted address. It ends at a space, or where Chinese text goes on. */
export const LINK = /https?:\/\/[\x21-\x7e]+/g;
