// Where in a JSON text the core's error is.
import { ensureSyntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

type SyntaxNode = NonNullable<ReturnType<typeof ensureSyntaxTree>>['topNode'];

export interface Span {
  from: number;
  to: number;
}

const PARSE_MILLISECONDS = 200;
const PUNCTUATION = new Set(['[', ']', '{', '}', ',', ':']);

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.has(child.name)) {
      children.push(child);
    }
  }
  return children;
}

/** A key may hold dots and brackets itself, so the path is matched against the keys that are there. */
function descend(state: EditorState, value: SyntaxNode, path: string, holder: SyntaxNode): Span {
  const index = /^\[(\d+)\]/.exec(path);
  const item = index && value.name === 'Array' ? childrenOf(value)[Number(index[1])] : undefined;
  if (index && item) {
    return descend(state, item, path.slice(index[0].length), item);
  }
  const rest = path.replace(/^\./, '');
  for (const property of value.name === 'Object' ? childrenOf(value) : []) {
    const [name, member] = childrenOf(property);
    const key = name ? state.sliceDoc(name.from + 1, name.to - 1) : '';
    if (member && key && rest.startsWith(key) && /^($|[.[])/.test(rest.slice(key.length))) {
      return descend(state, member, rest.slice(key.length), property);
    }
  }
  // Only as far as the end of its first line, so that a large object is not all underlined.
  return { from: holder.from, to: Math.min(holder.to, state.doc.lineAt(holder.from).to) };
}

/** `place` is a JSON path, or a line and a column. As much of a path is followed as the text has. */
export function spanOf(state: EditorState, place: string): Span {
  const position = /^line (\d+)(?:, column (\d+))?/.exec(place);
  if (position) {
    const line = state.doc.line(Math.max(1, Math.min(Number(position[1]), state.doc.lines)));
    const to = Math.min(line.from + Number(position[2] ?? line.length), line.to);
    return { from: Math.max(line.from, to - 1), to };
  }
  const root = ensureSyntaxTree(state, state.doc.length, PARSE_MILLISECONDS)?.topNode.firstChild;
  return root ? descend(state, root, place, root) : { from: 0, to: 0 };
}
