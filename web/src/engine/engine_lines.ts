// The lines of a live engine's protocol, which the core writes and reads. None has its newline.
import type { Doc } from './document.ts';
import type { Engine } from './engine.ts';
import type { Controls, LiveState } from './live_mover.ts';
import { unwrap } from './module.ts';

/** It names the document's place if it has one, and otherwise holds its world. */
export function scenarioLine(engine: Engine, doc: Doc, rules: string): string {
  return unwrap(engine.core.scenarioLine(engine.world(doc), doc, rules)).trimEnd();
}

/** One for each tick. */
export function inputLines(engine: Engine, doc: Doc, rules: string): string[] {
  return unwrap(engine.core.inputLines(engine.world(doc), doc, rules))
    .split('\n')
    .slice(0, -1);
}

export function inputLine({ core }: Engine, controls: Controls, keyed: boolean): string {
  return unwrap(core.inputLine(controls, !keyed)).trimEnd();
}

/** Why a trace file could not have this row. */
export function faultOfRow({ core }: Engine, row: string): string | undefined {
  return unwrap(core.faultOfRow(row)) || undefined;
}

/** `row` has no fault, and comes one tick of `dt` seconds after `last`. */
export function stateOfRow({ core }: Engine, row: string, last: LiveState, dt: number): LiveState {
  return unwrap(core.stateOfRow(row, last, last.speed, dt));
}
