import type { ShopContext } from '../../shop/context.js';
import { type ModelChoice, PROVIDERS, type ProviderName } from '../../shop/settings/models.js';

type Body = Record<string, unknown>;

interface Preset {
  url?: string;
  /** Recognises the provider in OPENAI_BASE_URL. */
  host?: RegExp;
  limitField?: string;
  /** Marks a 400 or a 429 as an empty account. The same code can be a mere rate limit elsewhere. */
  outOfMoney?: RegExp;
  /** Null removes a field that the provider refuses. */
  body: Body;
}

const NO_THINKING = { thinking: { type: 'disabled' } };
const NO_THINKING_TEMPLATE = { chat_template_kwargs: { enable_thinking: false } };

/** Thinking is switched off wherever there is a switch: it delays the first sentence and uses up the token limit. */
const PRESETS: Record<ProviderName, Preset> = {
  openai: {
    url: 'https://api.openai.com/v1',
    host: /^api\.openai\.com$/,
    limitField: 'max_completion_tokens',
    outOfMoney: /insufficient_quota/,
    body: { temperature: null },
  },
  deepseek: { url: 'https://api.deepseek.com', host: /^api\.deepseek\.com$/, body: NO_THINKING },
  qwen: {
    url: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    host: /^dashscope[\w-]*\.aliyuncs\.com$/,
    outOfMoney: /Arrearage/,
    body: { enable_thinking: false },
  },
  zhipu: {
    url: 'https://open.bigmodel.cn/api/paas/v4',
    host: /^open\.bigmodel\.cn$/,
    outOfMoney: /"1113"/,
    body: { ...NO_THINKING, stream_options: null },
  },
  moonshot: {
    url: 'https://api.moonshot.ai/v1',
    host: /^api\.moonshot\.(ai|cn)$/,
    outOfMoney: /exceeded_current_quota_error/,
    body: { ...NO_THINKING, temperature: null },
  },
  ollama: { url: 'http://localhost:11434/v1', host: /:11434$/, body: { reasoning_effort: 'none' } },
  vllm: { url: 'http://localhost:8000/v1', body: NO_THINKING_TEMPLATE },
  llamacpp: { url: 'http://localhost:8080/v1', body: NO_THINKING_TEMPLATE },
  custom: { body: {} },
  custom_backup: { body: {} },
};

export interface Endpoint extends Pick<Preset, 'outOfMoney'> {
  model: string;
  url: string;
  key: string | undefined;
  /** Turns a standard request into one that this provider accepts. */
  adapt(body: Body): Body;
}

export function endpointFor(choice: ModelChoice, { setup, env }: Pick<ShopContext, 'setup' | 'env'>): Endpoint {
  const defaultUrl = env.OPENAI_BASE_URL || (PRESETS.openai.url as string);
  const listed = Object.keys(setup.providers) as ProviderName[];
  // A shop that lists one provider and names no other server means that one, and not OpenAI.
  const implied = listed.length === 1 && !env.OPENAI_BASE_URL && !env.OPENAI_API_KEY ? listed[0] : undefined;
  const chosen = choice.provider ?? implied;
  const provider = chosen ?? recognise(defaultUrl);
  const preset = PRESETS[provider];
  const own = chosen && setup.providers[chosen];
  const url = own?.url ?? (provider === recognise(defaultUrl) ? defaultUrl : preset.url);
  if (!url) throw new Error(`providers.${provider} has no url`);
  // OPENAI_API_KEY belongs to the default server, and no other may see it.
  const sameServer = URL.parse(url)?.origin === URL.parse(defaultUrl)?.origin;
  return {
    model: choice.name,
    url,
    key: own?.key ?? ((sameServer && env.OPENAI_API_KEY) || undefined),
    outOfMoney: preset.outOfMoney,
    adapt({ max_tokens, ...body }) {
      const fields = { ...body, [preset.limitField ?? 'max_tokens']: max_tokens, ...preset.body, ...choice.body };
      return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    },
  };
}

function recognise(url: string): ProviderName {
  const host = URL.parse(url)?.host ?? '';
  return PROVIDERS.find((name) => PRESETS[name].host?.test(host)) ?? 'custom';
}
