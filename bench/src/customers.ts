import { setTimeout as sleep } from 'node:timers/promises';
import type { Whereabouts } from './model-script.js';
import { inParallel } from './statistics.js';
import type { Answer, System } from './system.js';
import type { Conversation } from './workload.js';

export interface Played {
  conversation: Conversation;
  answers: Answer[];
  right: boolean;
}

/** Plays conversations against a system as customers and staff would, and checks every answer. */
export class Customers {
  readonly #spoken = new Map<string, NonNullable<ReturnType<Whereabouts>>>();
  readonly #system: System;

  constructor(system: System) {
    this.#system = system;
  }

  readonly whereabouts: Whereabouts = (text) => this.#spoken.get(text);

  async playAll(
    conversations: Conversation[],
    atOnce: number,
    streamed = false,
  ): Promise<{ played: Played[]; turnsPerSecond: number }> {
    const played: Played[] = [];
    const seconds = await inParallel(conversations, atOnce, async (conversation) =>
      played.push(await this.#play(conversation, streamed)),
    );
    // Choosing from a "did you mean" takes time, and is not counted as a turn served.
    return { played, turnsPerSecond: conversations.flatMap(({ messages }) => messages).length / seconds };
  }

  async #play(conversation: Conversation, streamed: boolean): Promise<Played> {
    const { kind, userId, messages, expected, entry } = conversation;
    const thread = { user_id: userId, thread_id: userId };
    const answers: Answer[] = [];
    for (const [turn, message] of messages.entries()) {
      this.#spoken.set(message, { conversation, turn });
      answers.push(await this.#system.chat({ ...thread, message }, streamed));
    }
    if (kind === 'return')
      return { conversation, answers, right: answers.at(-1)?.interrupted === true && (await this.#approve(thread)) };
    const choice =
      !answers[0]?.answer.includes(expected) && answers[0]?.suggestions?.find((offered) => offered === entry);
    const final = choice ? [await this.#system.chat({ ...thread, message: choice }, streamed)] : answers;
    return { conversation, answers, right: final.every(({ answer }) => answer.includes(expected)) };
  }

  /** True once the customer has the case number. The baseline replies with it; Xiaoer posts it to the thread. */
  async #approve(thread: { thread_id: string }): Promise<boolean> {
    const { answer } = await this.#system.call<{ answer?: string }>('/api/review', { ...thread, decision: 'approve' });
    if (answer !== undefined) return answer.includes('AS-');
    for (let tries = 0; tries < 200; tries++) {
      const { items } = await this.#system.call<{ items: { text: string; trace_id: string | null }[] }>(
        `/api/threads/${thread.thread_id}/messages`,
      );
      if (items.some(({ text, trace_id }) => trace_id === null && text.includes('AS-'))) return true;
      await sleep(25);
    }
    return false;
  }
}

export function allRight(played: Played[]): Played[] {
  const wrong = played.find(({ right }) => !right);
  if (wrong) throw new Error(`A wrong answer to ${wrong.conversation.messages[0]}: ${wrong.answers.at(-1)?.answer}`);
  return played;
}
