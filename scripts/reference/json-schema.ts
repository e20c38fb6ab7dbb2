import { z } from 'zod';
import { shopFileSchema } from '../../src/shop/settings/schema.js';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const FROM_ENVIRONMENT: JsonSchema = { pattern: '\\$\\{\\w+\\}' };

/** What `shop.yaml` may hold as it is written: before defaults, shorthands and `${NAME}` are applied. */
export function shopJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(shopFileSchema, {
    io: 'input',
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (def.type === 'string' && def.coerce) Object.assign(jsonSchema, { type: ['string', 'number'] });
      // Each map that is preprocessed also takes a string for its main key.
      if (def.type === 'pipe' && jsonSchema.type === 'object')
        Object.assign(jsonSchema, { type: ['object', 'string'] });
    },
  });
  return { title: 'Xiaoer shop.yaml', ...schema };
}

/** The same, for editors, which would otherwise mark `url: ${SHOP_URL}` as no address. */
export function editorSchema(): string {
  const allowVariables = (_key: string, value: JsonSchema | null): unknown => {
    if (value?.type !== 'string' || !(value.pattern || value.format)) return value;
    const { pattern, format, ...rest } = value;
    const strict: JsonSchema = pattern ? { pattern } : { format };
    return { ...rest, anyOf: [strict, FROM_ENVIRONMENT] };
  };
  return `${JSON.stringify(shopJsonSchema(), allowVariables, 2)}\n`;
}
