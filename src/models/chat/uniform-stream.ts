import { parseLooseJson } from '../loose-json.js';

interface WholeReply {
  choices?: { message?: { tool_calls?: object[] | null }; finish_reason?: string | null }[];
}

const LAST_EVENT = /^data: ?\[DONE\]/m;
const NAMED_FINISH = /"finish_reason"\s*:\s*"/;
const event = (chunk: object): string => `data: ${JSON.stringify(chunk)}\n\n`;

/**
 * A `fetch` that gives every complete reply as the stream that the SDK expects. Some servers and gateways ignore
 * `stream`, and some end with `[DONE]` and no finish reason. A stream that just stops still counts as cut off.
 */
export const fetchAsStream: typeof fetch = async (input, init) => {
  const response = await fetch(input, init);
  if (!response.ok || !response.body) return response;
  const body = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(completeEvents())
    .pipeThrough(new TextEncoderStream());
  return new Response(body, response);
};

/** The first character tells JSON from events, since such servers' content types cannot be trusted either. */
function completeEvents(): TransformStream<string, string> {
  let pending = '';
  let isWhole: boolean | undefined;
  let finished = false;
  const complete = (lines: string): string => {
    finished ||= NAMED_FINISH.test(lines);
    const finish = finished ? '' : event({ choices: [{ delta: {}, finish_reason: 'stop' }] });
    return lines.replace(LAST_EVENT, (last) => finish + last);
  };
  return new TransformStream({
    transform(text, output) {
      pending += text;
      if (pending.trim()) isWhole ??= pending.trimStart().startsWith('{');
      if (isWhole !== false) return;
      const end = pending.lastIndexOf('\n') + 1;
      output.enqueue(complete(pending.slice(0, end)));
      pending = pending.slice(end);
    },
    flush(output) {
      output.enqueue(isWhole ? asOneEvent(pending) : `${complete(pending)}\n\n`);
    },
  });
}

function asOneEvent(json: string): string {
  const reply = (parseLooseJson(json) ?? {}) as WholeReply;
  const choices = reply.choices?.map(({ message, finish_reason }) => ({
    delta: { ...message, tool_calls: message?.tool_calls?.map((call, index) => ({ ...call, index })) },
    finish_reason: finish_reason ?? 'stop',
  }));
  return event({ ...reply, choices });
}
