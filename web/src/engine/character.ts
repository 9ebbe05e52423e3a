import type { Doc, Scenario } from './document.ts';
import { editLimits } from './editing.ts';
import type { Engine } from './engine.ts';
import { type Core, type Given, unwrap } from './module.ts';

export type Character = NonNullable<Scenario['character']>;
export type Abilities = Given<Core['abilities']>;

/** The usual one, if the scenario names none. */
export function characterOf(engine: Engine, { character }: Scenario): Character {
  return { ...editLimits(engine).usualCharacter, ...character };
}

/** How fast the document's character runs and how high it jumps, on a side with these rules. */
export function abilitiesOf(engine: Engine, doc: Doc, rules: string): Abilities {
  const standing = { ...doc, scenario: { ...doc.scenario, inputs: [] } };
  return unwrap(engine.core.abilities(engine.world(doc), standing, rules));
}
