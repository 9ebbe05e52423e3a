// What the page is showing. wasm/document.hpp declares it, and explains each field.
import type { Core, Given } from './module.ts';

type CoreDoc = Given<Core['openScenario']>;

export type Side = CoreDoc['a'] & {
  /** The user's own engine plays this side, and is asked to follow `rules`. No link or file holds this. */
  live?: true;
};

export interface Doc extends CoreDoc {
  a: Side;
  b?: Side;
  /** The body to ask about. Only the document of a run has it, and never that of an undo step. */
  subject?: string;
}

export type LinkedFiles = NonNullable<Doc['linkedRows']>;
export type LinkedRows = NonNullable<LinkedFiles['log']>;
export type Scenario = Doc['scenario'];
export type Mover = Scenario['mover'];
export type Input = Scenario['inputs'][number];
export type Body = NonNullable<Scenario['bodies']>[number];
export type BodyEvent = NonNullable<Scenario['events']>[number];
export type GameCamera = NonNullable<Scenario['camera']>;
export type Key = NonNullable<Input['keys']>[number];

/** How a document is being looked at, in the terms of a link. */
export type Moment = Parameters<Core['wholeFragment']>[2];

/** A document from a link, the gallery or a file, with whatever that says about how to look at it. */
export interface Opened extends Partial<Moment> {
  document: Doc;
}

export interface TextFile {
  name: string;
  text: string;
}

/** The first side that is a recorded trace, which no change to the scenario can change. */
export function recordingOf({ a, b }: Doc): Side['recording'] {
  return a.recording ?? b?.recording;
}

/** Whether a character is driven through it by the game's keys. Any other scenario's inputs are velocities. */
export function isKeyed({ character, start, inputs }: Scenario): boolean {
  const hasKeys = ({ keys, heading }: Input): boolean => keys !== undefined || heading !== undefined;
  return character !== undefined || start.heading !== undefined || inputs.some(hasKeys);
}

export function totalTicks(scenario: Scenario): number {
  return scenario.inputs.reduce((sum, input) => sum + input.ticks, 0);
}
