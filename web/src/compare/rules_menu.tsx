import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Doc } from '../engine/document.ts';
import { messageOf } from '../engine/module.ts';
import { type ConstantInfo, presetOf, type SwitchInfo } from '../engine/rules.ts';
import type { SideName } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { Alert, Choices, LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { EngineNote } from './engine_controls.tsx';

interface RuleProps<Info> {
  info: Info;
  value: string;
  changed: boolean;
  /** Throws if the value is bad. */
  onChange: (value: string) => void;
}

/** A live side stays live, and its engine is asked to follow the new rules. */
function setRules(store: Store, name: SideName, rules: string): void {
  store.setSide(name, store.doc.peek()[name]?.live ? { rules, live: true } : { rules });
}

export function WitnessLink({ switchName, close }: { switchName: string; close: () => void }): JSX.Element | null {
  const store = useStore();
  const id = store.engine.core.witnessOf(switchName);
  const open = (): void => {
    close();
    store.open(store.engine.galleryEntry(id));
  };
  return id === '' ? null : (
    <button type="button" class="link" aria-label={`See it at work: ${switchName}`} onClick={open}>
      see it
    </button>
  );
}

function SwitchRow({
  info,
  value,
  changed,
  onChange,
  close,
}: RuleProps<SwitchInfo> & { close: () => void }): JSX.Element {
  return (
    <li class="rule-row" data-changed={changed}>
      <span>
        {info.summary}
        <span class="caption">
          <code>{info.name}</code> <WitnessLink switchName={info.name} close={close} />
        </span>
      </span>
      <select
        class="field"
        aria-label={info.name}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {info.values.map(({ name, meaning }) => (
          <option key={name} value={name} title={meaning}>
            {name}
          </option>
        ))}
      </select>
    </li>
  );
}

function ConstantRow({ info, value, changed, onChange }: RuleProps<ConstantInfo>): JSX.Element {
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
          <code>{info.name}</code> {info.unit}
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

/** Every switch and constant. Those that were changed when the menu opened come first, and rows then hold still. */
function RuleList({ name, rules, close }: { name: SideName; rules: string; close: () => void }): JSX.Element {
  const store = useStore();
  const { engine } = store;
  const values = engine.ruleValues(rules);
  const usual = engine.ruleValues(presetOf(rules));
  const isChanged = (info: { name: string }): boolean => values[info.name] !== usual[info.name];
  const [order] = useState(() => {
    const all = [...engine.rules.switches, ...engine.rules.constants];
    return [...all.filter(isChanged), ...all.filter((info) => !isChanged(info))];
  });
  return (
    <ul class="rule-list">
      {order.map((info) => {
        const onChange = (value: string): void => setRules(store, name, engine.withRule(rules, info.name, value));
        const shared = { value: values[info.name], changed: isChanged(info), onChange };
        return 'values' in info ? (
          <SwitchRow key={info.name} info={info} close={close} {...shared} />
        ) : (
          <ConstantRow key={info.name} info={info} {...shared} />
        );
      })}
    </ul>
  );
}

export function RulesMenu({ name, close }: { name: SideName; close: () => void }): JSX.Element {
  const store = useStore();
  const doc = store.doc.value;
  const side = doc[name];
  const { presets } = store.engine.rules;
  const preset = side && !side.recording ? presetOf(side.rules) : undefined;
  const checkedAgainst = store.result.value?.[name]?.checkedAgainst;
  const remove = (): void => {
    close();
    store.setSide('b', undefined);
  };
  return (
    <div class="rules-menu">
      {side?.live && <EngineNote name={name} rules={side.rules} close={close} />}
      <Choices
        label="Preset"
        options={Object.fromEntries(presets.map((info) => [info.name, info.name]))}
        value={preset}
        onChoose={(rules) => setRules(store, name, rules)}
      />
      <p>{side?.recording ? 'A recorded trace.' : presets.find((info) => info.name === preset)?.summary}</p>
      {checkedAgainst && <p class="caption">Checked against: {checkedAgainst}</p>}
      {!side?.recording && <RuleList name={name} rules={(side ?? doc.a).rules} close={close} />}
      <p class="caption">
        Open a trace file to make it side B.{' '}
        {name === 'b' && side && <LinkButton onClick={remove}>Remove side B</LinkButton>}
      </p>
    </div>
  );
}
