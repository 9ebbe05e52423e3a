// The user's work as undo keeps it.
import type { Doc } from '../engine/document.ts';
import { type History, record, undo } from './history.ts';

/** Text in the JSON tab that has not become the document, as a rule because it is not yet valid. */
export interface Draft {
  text: string;
  /** The document that it was typed over, if that has been changed in some other way since. */
  over?: Doc;
}

export interface Step {
  /** Names the step in the browser's own history, so it is unique across reloads too. */
  id: number;
  /** Shared by the step that opened a scenario and all that edit it. It is 0 until the first is opened. */
  visit: number;
  doc: Doc;
  draft?: Draft;
}

export function openingStep(doc: Doc): Step {
  return { id: Math.random(), visit: Math.random(), doc };
}

export function withDraft(step: Step, draft: Draft | undefined): Step {
  return { ...step, id: Math.random(), draft };
}

/** A draft outlives the change. */
export function withDoc(step: Step, doc: Doc): Step {
  return { ...withDraft(step, step.draft && { over: step.doc, ...step.draft }), doc };
}

/** Takes back the typing, so that Redo restores it. If other edits came since, it is a step that Undo takes back. */
export function withoutDraft(history: History<Step>): History<Step> {
  let before = history;
  while (before.present.draft && !before.present.draft.over && before.past.length > 0) {
    before = undo(before);
  }
  return before.present.draft ? record(history, withDraft(history.present, undefined)) : before;
}
