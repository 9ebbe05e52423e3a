// What the handles on the stage and the fields in the inspector share.
import { batch, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Doc, Scenario } from '../engine/document.ts';
import type { Store } from '../state/store.ts';
import { useStore } from '../ui/hooks.ts';
import { bodiesOf, pointOf, withBody } from './bodies.ts';
import { type PlacedPiece, piecesOf } from './pieces.ts';
import { moves } from './route.ts';
import type { Scene } from './start.ts';

export const EDIT_TABS = { route: 'Route', pieces: 'Pieces', bodies: 'Bodies', mover: 'Mover', json: 'JSON' };
export type EditTab = keyof typeof EDIT_TABS;

/** An input is the mover's, unless it names a `body` by its index. */
export type Selection = { kind: 'start' } | { kind: 'input' | 'piece' | 'body'; index: number; body?: number };

export const editTab = signal<EditTab>('route');
export const selection = signal<Selection | undefined>(undefined);

export function showEditTab(tab: EditTab): void {
  editTab.value = tab;
}

/** Also shows the selection's fields, unless the JSON is being watched. */
export function select(chosen: Selection | undefined): void {
  batch(() => {
    selection.value = chosen;
    if (chosen && editTab.peek() !== 'json') {
      editTab.value = chosen.kind === 'piece' ? 'pieces' : selectedIndex('body') === undefined ? 'route' : 'bodies';
    }
  });
}

let selectedIn: number | undefined;

/** A selection belongs to its scenario, and JSON that waits to be finished is shown first. */
export function beginEditing({ visit, draft }: Store): void {
  if (selectedIn !== visit.peek()) {
    selectedIn = visit.peek();
    select(undefined);
  }
  if (draft.peek()) {
    editTab.value = 'json';
  }
}

/** A body is also selected while one of its inputs is. An input counts only if it is `body`'s, or else the mover's. */
export function selectedIndex(kind: 'input' | 'piece' | 'body', body?: number): number | undefined {
  const chosen = selection.value;
  if (kind === 'body' && chosen?.kind === 'input') {
    return chosen.body;
  }
  return chosen?.kind === kind && chosen.body === body ? chosen.index : undefined;
}

export interface Editor extends Scene {
  pieces: PlacedPiece[];
  /** The walker whose route stands in `doc` for the mover's. */
  body?: number;
  /** One undo step. A refusal is shown under the verdict. */
  edit(doc: Doc): void;
  withScenario(scenario: Scenario): Doc;
}

export function useEditor(): Editor {
  const store = useStore();
  const { engine } = store;
  const doc = store.doc.value;
  const frame = Number(doc.scenario.start.cell);
  return {
    engine,
    doc,
    frame,
    scenery: engine.scenery(doc, frame),
    pieces: useMemo(() => piecesOf(doc.world), [doc.world]),
    edit: (changed) => void store.attempt(() => store.edit(changed)),
    withScenario: (scenario) => ({ ...doc, scenario }),
  };
}

/** An editor in which a walker stands for the mover, so that the same handles and fields serve for its route. */
export function routeEditor(editor: Editor, body: number): Editor {
  const { name, mover, dt } = editor.doc.scenario;
  const { start, inputs = [], scale = 1 } = bodiesOf(editor)[body];
  // A walker's scale lengthens its stride, as a longer tick would.
  const scenario = {
    name,
    mover,
    inputs,
    dt: dt * scale,
    start: { cell: start.cell, position: pointOf(start, editor.frame) },
  };
  return {
    ...editor,
    body,
    doc: { ...editor.doc, scenario },
    // A walker that takes moves can have no rotation.
    withScenario: (routed) =>
      withBody(editor, body, {
        inputs: routed.inputs,
        start: routed.inputs.some(moves) ? { ...start, rotation: undefined } : start,
      }),
  };
}
