import { behaviourSchema } from '../../src/shop/settings/schema.js';
import { ENVIRONMENT } from './environment.js';
import { type JsonSchema, shopJsonSchema } from './json-schema.js';

const INTRODUCTION = `<!-- Written by \`npm run reference\` from src/shop/settings. Edit the schema, not this page. -->

# Configuration

A shop's settings are in \`shop.yaml\` in its folder. Every top-level key is optional, and an edit applies when you save it. An unknown key or a bad value is reported with its line, and the last good settings stay in use.

Write a secret as \`\${NAME}\` to read it from the environment, in quotes inside \`{ }\` or \`[ ]\`. A variable that is not set is an error.

\`xiaoer init\` points the first line of \`shop.yaml\` at [a JSON Schema](../schema/shop.schema.json), so an editor with the YAML language server completes and checks keys.`;

/** Where each long shape first stood, so that it is spelt out once. */
type Seen = Map<string, string>;
const LONG_SHAPE = 300;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  object: 'map',
  boolean: 'true or false',
};
const FORMAT_NAMES: Record<string, string> = { uri: 'address', email: 'e-mail address', date: 'date' };

const code = (value: unknown): string => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const child = (schema: unknown): JsonSchema => (typeof schema === 'object' && schema ? (schema as JsonSchema) : {});
const table = (titles: string[], rows: string[][]): string =>
  [titles, titles.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

function rangeOf({ minimum, exclusiveMinimum, maximum }: JsonSchema): string {
  const parts = [
    minimum !== undefined && `from ${minimum}`,
    exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
    maximum !== undefined && `up to ${maximum}`,
  ];
  return parts.filter(Boolean).join(' ');
}

function typeOf(schema: JsonSchema): string {
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.type === 'array') return `list of ${typeOf(child(schema.items))}`;
  const keys = child(schema.propertyNames).enum;
  if (keys) return `map by ${keys.map(code).join(', ')}`;
  const names = [schema.type ?? 'object'].flat().map((type) => TYPE_NAMES[type] ?? type);
  return [FORMAT_NAMES[schema.format ?? ''] ?? names.join(' or '), rangeOf(schema)].filter(Boolean).join(' ');
}

function defaultOf({ default: value }: JsonSchema, required: boolean): string {
  if (required) return 'required';
  if (Array.isArray(value)) return value.map(code).join(', ');
  return value === undefined || typeof value === 'object' ? '' : code(value);
}

/** The rows of the keys inside `schema`, whose own key is `path`. */
function rowsWithin(schema: JsonSchema, path: string, seen: Seen): string[][] {
  const variants = child(schema.items).oneOf;
  if (variants)
    return variants.flatMap((variant) =>
      rowsWithin(variant, `${path}[${child(variant.properties?.type).const}]`, seen),
    );
  if (!schema.properties)
    return child(schema.additionalProperties).properties
      ? rowsWithin(child(schema.additionalProperties), `${path}.<name>`, seen)
      : [];
  return Object.entries(schema.properties).flatMap(([key, inner]) =>
    rowsOf(child(inner), `${path}.${key}`, seen, schema.required?.includes(key)),
  );
}

function rowsOf(schema: JsonSchema, path: string, seen: Seen, required = false): string[][] {
  const { description = '', ...shape } = schema;
  const written = JSON.stringify(shape);
  const twin = seen.get(written);
  if (twin) return [[code(path), `as ${code(twin)}`, '', description]];
  if (written.length > LONG_SHAPE) seen.set(written, path);
  return [[code(path), typeOf(schema), defaultOf(schema, required), description], ...rowsWithin(schema, path, seen)];
}

function describeKeys(entries: [string, JsonSchema][]): string {
  const titles = ['Key', 'Value', 'Default', 'Meaning'];
  const rows = entries.map(([key, schema]) => ({ key, rows: rowsOf(schema, key, new Map()) }));
  const single = rows.filter((one) => one.rows.length === 1).flatMap((one) => one.rows);
  const groups = rows.filter((one) => one.rows.length > 1).map((one) => `### ${one.key}\n\n${table(titles, one.rows)}`);
  return [table(titles, single), ...groups].join('\n\n');
}

export function configurationPage(): string {
  const entries = Object.entries(shopJsonSchema().properties ?? {}) as [string, JsonSchema][];
  const isBehaviour = ([key]: [string, JsonSchema]): boolean => key in behaviourSchema.shape;
  const variables = Object.entries(ENVIRONMENT).map(([name, meaning]) => [code(name), meaning]);
  return `${[
    INTRODUCTION,
    '## Environment',
    table(['Variable', 'Meaning'], variables),
    '## Behaviour',
    'These keys and the flows form a release: each version is numbered, and can be tried on some customers or rolled back.',
    describeKeys(entries.filter(isBehaviour)),
    '## Connections and secrets',
    'These keys are never stored in the database, and a rollback leaves them alone. `notices[email]` stands for an item of the list with `type: email`.',
    describeKeys(entries.filter((entry) => !isBehaviour(entry))),
  ].join('\n\n')}\n`;
}
