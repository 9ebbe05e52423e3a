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

/** Undoes or redoes as far as the state that is `wanted`. Nothing if there is none. */
export function travel<State>(history: History<State>, wanted: (state: State) => boolean): History<State> | undefined {
  const all = [...history.past, history.present, ...history.future];
  const index = all.findIndex(wanted);
  if (index === history.past.length) {
    return history;
  }
  return index < 0 ? undefined : { past: all.slice(0, index), present: all[index], future: all.slice(index + 1) };
}
