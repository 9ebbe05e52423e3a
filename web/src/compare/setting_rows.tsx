// The rows of a side's menu: one for each switch, constant or trait.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Doc } from '../engine/document.ts';
import { messageOf } from '../engine/module.ts';
import type { ConstantInfo, SwitchInfo, TraitInfo } from '../engine/rules.ts';
import { Alert, LinkButton, Select, type SelectProps } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';

interface RuleProps<Info> {
  info: Info;
  value: string;
  changed: boolean;
  /** Throws if the value is bad. */
  onChange: (value: string) => void;
}

export function WitnessLink({ switchName, close }: { switchName: string; close: () => void }): JSX.Element | null {
  const store = useStore();
  const id = store.engine.core.witnessOf(switchName);
  const open = (): void => {
    close();
    store.open(store.engine.galleryEntry(id));
  };
  return id === '' ? null : (
    <LinkButton aria-label={`See it at work: ${switchName}`} onClick={open}>
      see it
    </LinkButton>
  );
}

interface ChoiceProps extends RuleProps<SwitchInfo | TraitInfo> {
  /** What follows the name. */
  link?: JSX.Element;
  options: SelectProps<string>['options'];
}

function ChoiceRow({ info, changed, link, ...select }: ChoiceProps): JSX.Element {
  return (
    <li class="rule-row" data-changed={changed}>
      <span>
        {info.summary}
        <span class="caption">
          <code>{info.name}</code> {link}
        </span>
      </span>
      <Select label={info.name} {...select} />
    </li>
  );
}

export function SwitchRow({ close, ...row }: RuleProps<SwitchInfo> & { close: () => void }): JSX.Element {
  const options = row.info.values.map(({ name, meaning }) => [name, name, meaning] as const);
  return <ChoiceRow {...row} options={options} link={<WitnessLink switchName={row.info.name} close={close} />} />;
}

export function TextRow({ info, value, changed, onChange }: RuleProps<ConstantInfo | TraitInfo>): JSX.Element {
  const doc = useStore().doc.value;
  const [lastRefused, setRefused] = useState<{ text: string; why: string; doc: Doc }>();
  // A refusal lapses with the next change of any kind, such as another preset or an undo.
  const refused = lastRefused?.doc === doc ? lastRefused : undefined;
  const shown = refused?.text ?? value;
  // Escape closes the menu, and leaving the field would otherwise commit what was half typed.
  const discard = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key === 'Escape') {
      event.currentTarget.value = shown;
    }
  };
  const commit = (text: string): void => {
    try {
      onChange(text.replace('−', '-').trim());
      setRefused(undefined);
    } catch (error) {
      setRefused({ text, why: messageOf(error), doc });
    }
  };
  return (
    <li class="rule-row" data-changed={changed}>
      <span>
        {info.summary}
        <span class="caption">
          <code>{info.name}</code> {'unit' in info && info.unit}
        </span>
        <span class="caption" role="alert">
          {refused && <Alert>{refused.why}</Alert>}
        </span>
      </span>
      <input
        class="field"
        aria-label={info.name}
        aria-invalid={refused !== undefined}
        value={shown}
        onKeyDown={discard}
        onChange={(event) => commit(event.currentTarget.value)}
      />
    </li>
  );
}

export function FlagRow(row: RuleProps<TraitInfo>): JSX.Element {
  return <ChoiceRow {...row} options={Object.entries({ true: 'yes', false: 'no' })} />;
}
