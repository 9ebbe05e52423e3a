// The core's one table of rules, from which the page makes its controls.
import type { Doc } from './document.ts';
import { type Core, unwrap } from './module.ts';

export interface PresetInfo {
  name: string;
  summary: string;
  checked_against: string;
}

export interface SwitchInfo {
  name: string;
  summary: string;
  values: { name: string; meaning: string }[];
}

export interface ConstantInfo {
  name: string;
  summary: string;
  unit: string;
  least: number;
  most: number;
}

export interface RuleTable {
  presets: PresetInfo[];
  switches: SwitchInfo[];
  constants: ConstantInfo[];
}

export function presetOf(rules: string): string {
  return rules.split(',')[0];
}

/** What the core says of a tick shorter than any update of the game's, for the side that suffers most. Or empty. */
export function shortTickWarning(core: Core, { scenario, a, b }: Doc): string {
  const warnings = [a, b].map((side) =>
    side && !side.recording ? unwrap<string>(core.shortTickWarning(scenario.dt, side.rules)) : '',
  );
  return warnings.reduce((one, other) => (other.length > one.length ? other : one));
}
