/** The JSON object or list of objects in a model's reply, which may be fenced or wrapped in prose. */
export function parseLooseJson(reply: string): unknown {
  const start = reply.search(/\{|\[\s*\{/);
  if (start < 0) return undefined;
  try {
    return JSON.parse(reply.slice(start, reply.lastIndexOf(reply[start] === '{' ? '}' : ']') + 1));
  } catch {
    return undefined;
  }
}
