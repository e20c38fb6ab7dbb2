import { editorSchema } from './json-schema.js';
import { configurationPage } from './page.js';

/** The generated files, by their path in the package. */
export function referenceFiles(): Record<string, string> {
  return { 'docs/configuration.md': configurationPage(), 'schema/shop.schema.json': editorSchema() };
}
