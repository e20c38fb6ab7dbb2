const CLOSED = /<(think|thinking|reasoning)>[\s\S]*?<\/\1>/gi;
const UP_TO_LONE_CLOSE = /^[\s\S]*<\/(?:think|thinking|reasoning)>/i;
const FROM_LONE_OPEN = /<(?:think|thinking|reasoning)>[\s\S]*$/i;
const HALF_A_TAG = /<\/?[a-z]*$/i;
const THINKING_FAMILY = /think|reason|qwq|qvq|minimax-m|exaone-deep|(?<![a-z\d])[rz]1(?![a-z\d])/i;

/** What a model has said so far, without its reasoning. A chat template may have swallowed the opening tag. */
export function withoutReasoning(content: string): string {
  if (!content.includes('<')) return content.trimStart();
  return content
    .replace(CLOSED, '')
    .replace(UP_TO_LONE_CLOSE, '')
    .replace(FROM_LONE_OPEN, '')
    .replace(HALF_A_TAG, '')
    .trimStart();
}

/** True when the content began as reasoning with no opening tag, so that its start looked like an answer. */
export function reasonsUnmarked(content: string): boolean {
  return content.includes('</') && UP_TO_LONE_CLOSE.test(content.replace(CLOSED, ''));
}

/** Whether a model's name puts it in a family that thinks first, whose chat templates write the opening tag for it. */
export function thinksByName(model: string): boolean {
  return THINKING_FAMILY.test(model);
}

/** From here on, what the model writes is its answer. */
export function hasClosedReasoning(content: string): boolean {
  return content.includes('</') && UP_TO_LONE_CLOSE.test(content);
}
