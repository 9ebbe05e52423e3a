// Shorthand for JSON Schema (draft 7), and the values that worlds and scenarios share.

/** @typedef {Record<string, unknown>} Schema */

/**
 * An object that has no keys but these.
 * @param {Record<string, Schema>} properties
 * @param {string[]} required
 * @returns {Schema}
 */
export function object(properties, required = []) {
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

/**
 * For a `oneOf`: an object has exactly one of these keys.
 * @type {(keys: string[]) => Schema[]}
 */
export const oneKeyOf = (keys) => keys.map((key) => ({ properties: { [key]: true }, required: [key] }));

/** @type {(items: Schema, minItems?: number, maxItems?: number) => Schema} */
export const list = (items, minItems, maxItems) => ({ type: 'array', items, minItems, maxItems });

/** @type {(items: Schema, length: number) => Schema} */
export const tuple = (items, length) => list(items, length, length);

/** @type {(minimum: number, maximum: number) => Schema} */
export const number = (minimum, maximum) => ({ type: 'number', minimum, maximum });

/** @type {(minimum: number, maximum?: number) => Schema} */
export const integer = (minimum, maximum) => ({ type: 'integer', minimum, maximum });

/** @type {(name: string) => Schema} */
export const ref = (name) => ({ $ref: `#/definitions/${name}` });

/**
 * Adds what an editor shows for a key. Draft 7 ignores whatever stands beside a `$ref`, so one is wrapped.
 * @param {string} description
 * @param {Schema} schema
 * @param {unknown} [usual] What it means to leave the key out.
 * @returns {Schema}
 */
export function about(description, schema, usual) {
  return { description, ...('$ref' in schema ? { allOf: [schema] } : schema), default: usual };
}

/** @type {(digits: number) => Schema} */
export const hex = (digits) => ({ type: 'string', pattern: `^(0[xX])?[0-9a-fA-F]{1,${digits}}$` });

export const flag = { type: 'boolean' };
export const text = { type: 'string' };
export const coordinate = number(-10_000, 10_000);

/** @type {(radius: Schema) => Schema} */
export const sphere = (radius) => object({ center: ref('point'), radius }, ['center', 'radius']);
