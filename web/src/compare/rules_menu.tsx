import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasTrait, presetOf, type TraitInfo } from '../engine/rules.ts';
import type { SideName } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { NO_FRAME_RATE } from '../ui/bodies.ts';
import { Choices, LinkButton } from '../ui/controls.tsx';
import { letter } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { EngineNote } from './engine_controls.tsx';
import { FlagRow, SwitchRow, TextRow } from './setting_rows.tsx';

const PARTS = { rules: 'Rules', character: 'Character', mover: 'Mover' };
type Part = keyof typeof PARTS;
const FRAME_RATES = ['0', '20', '30', '60', '144'];

/** A live side stays live, and its engine is asked to follow the new rules. */
function setRules(store: Store, name: SideName, rules: string): void {
  store.setSide(name, store.doc.peek()[name]?.live ? { rules, live: true } : { rules });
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
          <TextRow key={info.name} info={info} {...shared} />
        );
      })}
    </ul>
  );
}

/** The character or the mover with which a side plays. What is left as the scenario has it follows the scenario. */
function TraitList({ name, rules, part }: { name: SideName; rules: string; part: Part }): JSX.Element {
  const store = useStore();
  const { engine } = store;
  const doc = store.doc.value;
  const values = engine.traitValues(doc, rules);
  const traits = engine.rules.traits.filter((info) => info.ofCharacter === (part === 'character'));
  const own = traits.filter((info) => hasTrait(rules, info.name));
  const reset = (): void =>
    setRules(
      store,
      name,
      own.reduce((text, info) => engine.withoutTrait(text, info.name), rules),
    );
  const row = (info: TraitInfo): JSX.Element => {
    const onChange = (value: string): void => setRules(store, name, engine.withTrait(doc, rules, info.name, value));
    const Row = info.isFlag ? FlagRow : TextRow;
    return (
      <Row
        key={info.name}
        info={info}
        value={values[info.name] ?? ''}
        changed={own.includes(info)}
        onChange={onChange}
      />
    );
  };
  return (
    <>
      {values[traits[0].name] === undefined ? (
        <p>This scenario is not driven by keys, so it has no character. A drive has one.</p>
      ) : (
        <ul class="rule-list">{traits.map(row)}</ul>
      )}
      <p class="caption">
        Changes here are side {letter(name)}’s alone.{' '}
        {own.length > 0 && <LinkButton onClick={reset}>Use the scenario’s {part}</LinkButton>}
      </p>
    </>
  );
}

function FrameRate({ name, rules }: { name: SideName; rules: string }): JSX.Element {
  const store = useStore();
  const { fps } = store.engine.ruleValues(rules);
  const rates = Object.fromEntries([...FRAME_RATES, fps].map((rate) => [rate, rate === '0' ? 'No clock' : rate]));
  if (store.doc.value.scenario.bodies?.length) {
    return <p class="menu-line caption">{NO_FRAME_RATE}</p>;
  }
  return (
    <div class="menu-line">
      Frames a second
      <Choices
        label="Frames a second"
        options={rates}
        value={fps}
        onChoose={(rate) => setRules(store, name, store.engine.withRule(rules, 'fps', rate))}
      />
    </div>
  );
}

function Settings({ name, rules, close }: { name: SideName; rules: string; close: () => void }): JSX.Element {
  const own = useStore().engine.rules.traits.find((info) => hasTrait(rules, info.name));
  const [part, setPart] = useState<Part>(own ? (own.ofCharacter ? 'character' : 'mover') : 'rules');
  return (
    <>
      <FrameRate name={name} rules={rules} />
      <div class="menu-line">
        <Choices label="What to change" options={PARTS} value={part} onChoose={setPart} />
      </div>
      {part === 'rules' ? (
        <RuleList name={name} rules={rules} close={close} />
      ) : (
        <TraitList name={name} rules={rules} part={part} />
      )}
    </>
  );
}

export function RulesMenu({ name, close }: { name: SideName; close: () => void }): JSX.Element {
  const store = useStore();
  const doc = store.doc.value;
  const side = doc[name];
  const { presets } = store.engine.rules;
  const preset = side && !side.recording ? presetOf(side.rules) : undefined;
  const checkedAgainst = store.result.value?.[name]?.checkedAgainst;
  // A preset replaces the rules, but not who plays or at what frame rate.
  const choose = (chosen: string): void => {
    const { engine } = store;
    const { rules } = side ?? doc.a;
    setRules(store, name, engine.withRule(engine.withTraitsOf(chosen, rules), 'fps', engine.ruleValues(rules).fps));
  };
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
        onChoose={choose}
      />
      <p>{side?.recording ? 'A recorded trace.' : presets.find((info) => info.name === preset)?.summary}</p>
      {checkedAgainst && <p class="caption">Checked against: {checkedAgainst}</p>}
      {!side?.recording && <Settings name={name} rules={(side ?? doc.a).rules} close={close} />}
      <p class="caption">
        Open a trace file to make it side B.{' '}
        {name === 'b' && side && <LinkButton onClick={remove}>Remove side B</LinkButton>}
      </p>
    </div>
  );
}
