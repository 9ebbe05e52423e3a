/** The rows of a JSON Lines text, with every number as its binary32 value. The sign of a zero carries no meaning. */
export function exactRows(text) {
  const exact = (_, value) => (typeof value === 'number' ? Math.fround(value) + 0 : value);
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, exact));
}
