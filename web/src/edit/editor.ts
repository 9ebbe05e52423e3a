// What the handles on the stage and the fields in the inspector share.
import { batch, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Doc, Scenario } from '../engine/document.ts';
import type { Store } from '../state/store.ts';
import { useStore } from '../ui/hooks.ts';
import { type PlacedPiece, piecesOf } from './pieces.ts';
import type { Scene } from './start.ts';

export const EDIT_TABS = { route: 'Route', pieces: 'Pieces', mover: 'Mover', json: 'JSON' };
export type EditTab = keyof typeof EDIT_TABS;

export type Selection = { kind: 'start' } | { kind: 'input' | 'piece'; index: number };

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
      editTab.value = chosen.kind === 'piece' ? 'pieces' : 'route';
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

export function selectedIndex(kind: 'input' | 'piece'): number | undefined {
  const chosen = selection.value;
  return chosen?.kind === kind ? chosen.index : undefined;
}

export interface Editor extends Scene {
  pieces: PlacedPiece[];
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
