/** A row that both lists have, or that only one has. */
export interface Aligned<Item> {
  a?: Item;
  b?: Item;
}

/** Past this many pairs, only the rows that the lists start with are matched up. */
const MOST_PAIRS = 1_000_000;

/** `table[i][j]` is the length of the longest common subsequence of `a` from i on and `b` from j on. */
function commonLengths(a: string[], b: string[]): Uint16Array[] {
  const table = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i][j] = a[i] === b[j] ? table[i + 1][j + 1] + 1 : Math.max(table[i + 1][j], table[i][j + 1]);
    }
  }
  return table;
}

/** Two lists side by side, as a diff has them. */
export function align<Item>(a: Item[], b: Item[], keyOf: (item: Item) => string): Aligned<Item>[] {
  const [keysA, keysB] = [a.map(keyOf), b.map(keyOf)];
  const table = a.length * b.length <= MOST_PAIRS ? commonLengths(keysA, keysB) : undefined;
  const rows: Aligned<Item>[] = [];
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    if (keysA[i] === keysB[j]) {
      rows.push({ a: a[i++], b: b[j++] });
    } else if (j === b.length || (i < a.length && (!table || table[i + 1][j] >= table[i][j + 1]))) {
      rows.push({ a: a[i++] });
    } else {
      rows.push({ b: b[j++] });
    }
  }
  return rows;
}

/** Consecutive rows that are all shared, or all not. */
export function groupShared<Item>(rows: Aligned<Item>[]): { shared: boolean; rows: Aligned<Item>[] }[] {
  const groups: { shared: boolean; rows: Aligned<Item>[] }[] = [];
  for (const row of rows) {
    const shared = row.a !== undefined && row.b !== undefined;
    if (groups.at(-1)?.shared !== shared) {
      groups.push({ shared, rows: [] });
    }
    groups[groups.length - 1].rows.push(row);
  }
  return groups;
}
