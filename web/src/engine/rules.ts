// The core's one table of rules, from which the page makes its controls.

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
