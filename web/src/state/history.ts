/** Undo as a list of whole states. */
export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
  /** The gesture that made `present`. Further changes by the same gesture replace it. */
  gesture?: string;
}

const MOST_UNDO_STEPS = 100;

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>(history: History<State>, present: State, gesture?: string): History<State> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.present].slice(-MOST_UNDO_STEPS);
  return { past, present, future: [], gesture };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous === undefined
    ? history
    : { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
