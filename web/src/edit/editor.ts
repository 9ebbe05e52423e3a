// What the handles on the stage and the fields in the inspector share.
import { batch, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Doc, Scenario } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { useStore } from '../ui/hooks.ts';
import { type PlacedPiece, piecesOf } from './pieces.ts';
import type { Scene } from './start.ts';

export const EDIT_TABS = { route: 'Route', pieces: 'Pieces', mover: 'Mover', json: 'JSON' };
export type EditTab = keyof typeof EDIT_TABS;

export type Selection = { kind: 'start' } | { kind: 'input' | 'piece'; index: number };

export const editTab = signal<EditTab>('route');
export const selection = signal<Selection | undefined>(undefined);

/** Also shows the selection's fields, unless the JSON is being watched. */
export function select(chosen: Selection | undefined): void {
  batch(() => {
    selection.value = chosen;
    if (chosen && editTab.peek() !== 'json') {
      editTab.value = chosen.kind === 'piece' ? 'pieces' : 'route';
    }
  });
}

export function selectedIndex(kind: 'input' | 'piece'): number | undefined {
  const chosen = selection.value;
  return chosen?.kind === kind ? chosen.index : undefined;
}

export interface Editor extends Scene {
  engine: Engine;
  pieces: PlacedPiece[];
  /** One undo step, or a part of one if it names a gesture. A refusal is shown under the verdict. */
  edit(doc: Doc, gesture?: string): void;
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
    edit: (changed, gesture) => void store.attempt(() => store.edit(changed, gesture)),
    withScenario: (scenario) => ({ ...doc, scenario }),
  };
}
