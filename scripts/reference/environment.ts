/** Every variable that the product reads. A test compares the names with the source. */
export const ENVIRONMENT: Record<string, string> = {
  XIAOER_ADMIN_KEY: 'Opens staff routes and the console. Default: generated, and printed at each start.',
  XIAOER_API_KEY:
    "Lets the first shop's own server chat for any customer. Default: generated, and printed at each start.",
  XIAOER_JWT_SECRET: "The first shop's secret for [signing customers in](widget.md#signing-customers-in).",
  DATABASE_URL:
    'A PostgreSQL address, such as `postgres://user:password@host/name`. Default: SQLite in the data folder.',
  XIAOER_TRUST_PROXY:
    'Addresses or ranges of your proxies, separated by commas; `loopback` and `uniquelocal` name the usual ranges. Default: none.',
  XIAOER_LOG: '`debug`, `info`, `warn`, `error` or `silent`. The log is JSON lines on standard error. Default: `warn`.',
  XIAOER_MODEL: 'The [chat model](models.md), unless `models.main` names one. Default: none is called.',
  OPENAI_BASE_URL: "The OpenAI-compatible server of a model that names no provider. Default: OpenAI's.",
  OPENAI_API_KEY: 'The key for that server.',
  XIAOER_EMBEDDING: '`off`, a hub model id or a folder. It overrides `embedding`.',
  HF_ENDPOINT: 'A mirror to download the encoder from. Default: Hugging Face.',
  XDG_CACHE_HOME: 'Downloads and trained classifiers are kept in its `xiaoer` folder. Default: `~/.cache`.',
  LOCALAPPDATA: 'Takes the place of `~/.cache` on Windows.',
};
