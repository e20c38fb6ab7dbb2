import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ReplyReader } from './reply-reader.js';

const events = (...chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join('');
const delta = (fields) => ({ choices: [{ delta: fields }] });
const usage = { prompt_tokens: 7, completion_tokens: 3 };
const call = (id, name, input) => ({ id, function: { name, arguments: input } });

const STREAMED = `: keep-alive\n\n${events(
  delta({ reasoning: '想' }),
  delta({ content: '保修' }),
  delta({ content: '一年😀' }),
  delta({ tool_calls: [{ index: 0, ...call('a', 'first', '{') }] }),
  delta({ tool_calls: [{ index: 1, ...call('b', 'second', '{}') }] }),
  delta({ tool_calls: [{ index: 0, function: { arguments: '}' } }] }),
  { choices: [{ finish_reason: 'tool_calls' }] },
  { choices: [], usage },
)}data: [DONE]`;
const tool_calls = [call('a', 'first', '{}'), call('b', 'second', '{}')];
const message = { content: '保修一年😀', reasoning_content: '想', tool_calls };
const WHOLE = `\n\n${JSON.stringify({ choices: [{ message, finish_reason: 'tool_calls' }], usage })}`;

test.each([
  ['events', STREAMED],
  ['one JSON reply', WHOLE],
])('reads %s the same wherever the network cuts the bytes', (_, source) => {
  const bytes = Buffer.from(source);
  const property = fc.property(fc.array(fc.nat(bytes.length), { maxLength: 80 }), (cuts) => {
    const reader = new ReplyReader();
    const ends = [...cuts.sort((a, b) => a - b), bytes.length];
    for (const [at, end] of ends.entries()) reader.feed(bytes.subarray(ends[at - 1] ?? 0, end));
    reader.end();
    expect({ ...reader, toolCalls: reader.toolCalls }).toEqual({
      content: '保修一年😀',
      reasoning: '想',
      inputTokens: 7,
      outputTokens: 3,
      finishReason: 'tool_calls',
      toolCalls: [
        { id: 'a', name: 'first', input: '{}' },
        { id: 'b', name: 'second', input: '{}' },
      ],
    });
  });
  fc.assert(property, { seed: 1 });
});
