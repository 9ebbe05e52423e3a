import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Comparison } from '../engine/comparison.ts';
import type { SwitchProgress } from '../engine/engine.ts';
import { messageOf } from '../engine/module.ts';
import type { SwitchEffect } from '../engine/session.ts';
import { LinkButton, SideWord, Warning } from '../ui/controls.tsx';
import { countText, lengthText, plural, unbroken } from '../ui/format.ts';
import { useAnswer, useStore } from '../ui/hooks.ts';
import { Misses } from './misses.tsx';
import { WitnessLink } from './setting_rows.tsx';

interface Props {
  comparison: Comparison;
  close: () => void;
}

function conclusion(effects: SwitchEffect[], { doc, diagnosis }: Comparison): string {
  const causes = effects.filter((effect) => effect.isCause);
  const whole = causes.find((effect) => effect.explainsAll);
  if (diagnosis && !whole) {
    return unbroken(diagnosis.text);
  }
  if (effects.length === 0) {
    const recorded = doc.a.recording ?? doc.b?.recording;
    return recorded
      ? 'No rules here play either recording, so there is no switch to try.'
      : 'Both sides have the same rules, character and mover.';
  }
  if (causes.length === 0) {
    return `The sides differ in ${plural(effects.length, 'setting')}, but no difference shows in this run.`;
  }
  return whole
    ? `${whole.name} alone gives B’s run, bit for bit.`
    : `No one setting gives B’s run. Of ${plural(effects.length, 'differing setting')}, ${causes.length} have an effect here.`;
}

function effectText({ gap, firstTick, isCause }: SwitchEffect): string {
  if (firstTick === undefined) {
    return isCause ? 'only with others' : 'no effect';
  }
  return gap > 0 ? lengthText(gap) : 'same path';
}

function EffectRow({ effect, comparison, close }: Props & { effect: SwitchEffect }): JSX.Element {
  const store = useStore();
  const { name, a, b, firstTick, isCause } = effect;
  const { doc } = comparison;
  const isolate = (): void => {
    close();
    store.setSide('b', { rules: store.engine.withRule(doc.a.rules, name, b) });
  };
  return (
    <tr class={isCause ? '' : 'tone-muted'}>
      <th scope="row">
        <code>{name}</code>
        <br />
        <SideWord side="a">{a}</SideWord> to <SideWord side="b">{b}</SideWord>
      </th>
      <td>{effectText(effect)}</td>
      <td>
        {firstTick !== undefined && (
          <LinkButton onClick={() => store.cursor.seek(firstTick)}>tick {firstTick}</LinkButton>
        )}
      </td>
      <td>
        {firstTick !== undefined && !doc.a.recording && !doc.b?.recording ? (
          <LinkButton onClick={isolate}>only this</LinkButton>
        ) : (
          <WitnessLink switchName={name} close={close} />
        )}
      </td>
    </tr>
  );
}

function Working({
  progress: { task, done, total },
  close,
}: {
  progress: SwitchProgress;
  close: () => void;
}): JSX.Element {
  const doing = task === 'sides' ? 'Running both sides' : 'Trying each switch by itself';
  return (
    <div class="which-switch working">
      <progress aria-label={doing} value={done} max={total} />
      <p>
        {total === undefined ? `${doing}…` : `${doing}: ${countText(done ?? 0)} of ${countText(total)} ticks.`}{' '}
        <LinkButton onClick={close}>Cancel</LinkButton>
      </p>
    </div>
  );
}

export function Effects({ comparison, close }: Props): JSX.Element {
  const { engine } = useStore();
  const life = useMemo(() => new AbortController(), [comparison]);
  useEffect(() => () => life.abort(), [life]);
  const [progress, setProgress] = useState<SwitchProgress>({ task: 'switches' });
  const effects = useAnswer(() => engine.switchEffects(comparison, life, setProgress).catch(messageOf), [comparison]);
  if (typeof effects === 'string') {
    return (
      <Warning class="which-switch" role="alert">
        The switches could not be tried: {effects}.
      </Warning>
    );
  }
  if (!effects) {
    return <Working progress={progress} close={close} />;
  }
  return (
    <div class="which-switch">
      <p>{conclusion(effects, comparison)}</p>
      {effects.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th>Changed by itself</th>
              <th>Widest gap</th>
              <th>From</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {effects.map((effect) => (
              <EffectRow key={effect.name} effect={effect} comparison={comparison} close={close} />
            ))}
          </tbody>
        </table>
      )}
      {comparison.diagnosis && <Misses diagnosis={comparison.diagnosis} close={close} />}
    </div>
  );
}
