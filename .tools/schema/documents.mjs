import { scenario } from './scenario.mjs';
import { world, worldDefinitions } from './world.mjs';

const $schema = 'http://json-schema.org/draft-07/schema#';
const $comment = 'Written by `npm run schemas`.';

/**
 * The text of each file in docs/schemas. Each stands alone, so a validator needs no other.
 * @param {import('./scenario.mjs').RuleTable} table
 */
export function schemaDocuments(table) {
  /** @type {(title: string, body: object, definitions: object) => string} */
  const document = (title, body, definitions) =>
    `${JSON.stringify({ $schema, $comment, title, ...body, definitions }, null, 2)}\n`;
  return {
    'world.schema.json': document('Footfall world', world, worldDefinitions),
    'scenario.schema.json': document('Footfall scenario', scenario(table), { world, ...worldDefinitions }),
  };
}
