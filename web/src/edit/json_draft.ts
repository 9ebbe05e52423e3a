// From the JSON tab's text to a document.
import type { Doc } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import type { Draft } from '../state/step.ts';

/** A link names a place and lists the pieces added to it, so it would lose any other change to that world. */
export class ReshapedPlace extends Error {
  constructor() {
    super('This changes geometry from the game’s files, which a link only names');
  }
}

function withoutPieces(world: string): string {
  const { landblocks = [], ...rest } = JSON.parse(world);
  return JSON.stringify([rest, landblocks.map((block: object) => ({ ...block, pieces: undefined }))]);
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const hasMembers = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** `base` with the changes that `typed` and `other` each made to it. Where both changed one value, `typed` wins. */
function merged(base: unknown, typed: unknown, other: unknown): unknown {
  if (same(base, typed)) {
    return other;
  }
  if (same(base, other) || !hasMembers(base) || !hasMembers(typed) || !hasMembers(other)) {
    return typed;
  }
  const members = Object.keys({ ...typed, ...other })
    .map((key) => [key, merged(base[key], typed[key], other[key])])
    .filter(([, value]) => value !== undefined);
  if (!Array.isArray(typed)) {
    return Object.fromEntries(members);
  }
  // Once an item has been removed, an index no longer names the same item in all three.
  const linesUp = [typed, other].every((list) => Object.keys(list).length >= Object.keys(base).length);
  return linesUp ? members.map(([, value]) => value) : typed;
}

/** `doc` with the scenario, the world and side A's rules of the draft. Throws for a bad one. See `openScenario` for `readings`. */
export function docOfDraft(engine: Engine, doc: Doc, { text, over }: Draft, readings: string[] = []): Doc {
  let typed = engine.openScenario({ name: '', text }, undefined, readings);
  if (over) {
    const [base, ours, other] = [over, typed, doc].map((each) => JSON.parse(engine.scenarioText(each)));
    typed = engine.openScenario({ name: '', text: JSON.stringify(merged(base, ours, other)) });
  }
  const { scenario, world, a } = typed;
  if (doc.place && world !== doc.world && withoutPieces(world) !== withoutPieces(doc.world)) {
    throw new ReshapedPlace();
  }
  return { ...doc, scenario, world, a: { ...doc.a, rules: engine.withTraitsOf(a.rules, doc.a.rules) } };
}
