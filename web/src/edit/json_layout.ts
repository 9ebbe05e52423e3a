/** What fits across the inspector. */
const COLUMNS = 44;
const INDENT = '  ';

function oneLine(value: unknown): string {
  if (Array.isArray(value)) {
    return `[${value.map(oneLine).join(', ')}]`;
  }
  if (typeof value === 'object' && value !== null) {
    const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${oneLine(member)}`);
    return `{${members.join(', ')}}`;
  }
  return JSON.stringify(value);
}

/** A value stays on one line if that fits in `room` columns, or if it is only a list of numbers or the like. */
function laidOut(value: unknown, indent: string, room: number): string {
  const line = oneLine(value);
  const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  if (line.length <= room || isPlainList || typeof value !== 'object' || value === null) {
    return line;
  }
  const inner = indent + INDENT;
  const lines = Object.entries(value).map(([key, member]) => {
    const lead = Array.isArray(value) ? inner : `${inner}${JSON.stringify(key)}: `;
    return lead + laidOut(member, inner, COLUMNS - lead.length);
  });
  return `${line[0]}\n${lines.join(',\n')}\n${indent}${line.at(-1)}`;
}

/** The same JSON, laid out for a narrow editor. */
export function layOutJson(text: string): string {
  return laidOut(JSON.parse(text), '', 0);
}
