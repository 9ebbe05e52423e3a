import type { JSX } from 'preact';
import type { Character } from '../engine/character.ts';
import { editLimits } from '../engine/editing.ts';
import { Choices, Toggle } from './controls.tsx';
import { useStore } from './hooks.ts';
import { FieldRow, type NumberFieldProps } from './number_field.tsx';
import { COUNT, PERCENT } from './quantities.ts';

const READY: Record<string, Character> = {
  Novice: { run: 100, jump: 100, burden: 0 },
  Veteran: { run: 300, jump: 300, burden: 0 },
  Mule: { run: 300, jump: 300, burden: 1.5 },
  Sprinter: { run: 800, jump: 300, burden: 0 },
};
const SKILL = { ...COUNT, step: 5 };

/** Nothing unless it is one of the ready characters. */
export function readyName({ run, jump, burden, exhausted }: Character): string | undefined {
  const matches = (ready: Character): boolean => ready.run === run && ready.jump === jump && ready.burden === burden;
  return exhausted ? undefined : Object.keys(READY).find((name) => matches(READY[name]));
}

interface CharacterFieldsProps {
  character: Character;
  onChange: (character: Character) => void;
}

/** A row of ready characters, over a character's skills and burden. */
export function CharacterFields({ character, onChange }: CharacterFieldsProps): JSX.Element {
  const limits = editLimits(useStore().engine);
  const field = (key: 'run' | 'jump' | 'burden', label: string): NumberFieldProps => ({
    label,
    value: character[key],
    quantity: key === 'burden' ? PERCENT : SKILL,
    range: key === 'burden' ? limits.burden : limits.skill,
    onChange: (value) => onChange({ ...character, [key]: value }),
  });
  return (
    <div class="character-fields">
      <Choices
        label="Ready characters"
        options={Object.fromEntries(Object.keys(READY).map((name) => [name, name]))}
        value={readyName(character)}
        onChoose={(name) => onChange({ ...READY[name], exhausted: false })}
      />
      <FieldRow fields={[field('run', 'Run skill'), field('jump', 'Jump skill'), field('burden', 'Burden')]} />
      <Toggle checked={character.exhausted === true} onChange={(exhausted) => onChange({ ...character, exhausted })}>
        Out of stamina
      </Toggle>
    </div>
  );
}
