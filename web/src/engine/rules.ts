// The core's one table of rules, from which the page makes its controls.
import type { Doc } from './document.ts';
import { type Core, type Given, unwrap } from './module.ts';

export type RuleTable = Given<Core['ruleTable']>;
export type SwitchInfo = RuleTable['switches'][number];
export type ConstantInfo = RuleTable['constants'][number];
export type TraitInfo = RuleTable['traits'][number];

export function presetOf(rules: string): string {
  return rules.split(',')[0];
}

/** Whether a side's text sets this trait, rather than leaving it to the scenario. */
export function hasTrait(rules: string, name: string): boolean {
  return rules.includes(`,${name}=`);
}

/** What the core says of a tick shorter than any update of the game's, for the side that suffers most. Or empty. */
export function shortTickWarning(core: Core, { scenario, a, b }: Doc): string {
  const warnings = [a, b].map((side) =>
    side && !side.recording ? unwrap(core.shortTickWarning(scenario.dt, side.rules)) : '',
  );
  return warnings.reduce((one, other) => (other.length > one.length ? other : one));
}
