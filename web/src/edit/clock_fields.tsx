import type { JSX } from 'preact';
import type { Doc, Side } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import { NO_FRAME_RATE } from '../ui/bodies.ts';
import { Choices, Toggle } from '../ui/controls.tsx';
import { NumberField } from '../ui/number_field.tsx';
import { SECONDS } from '../ui/quantities.ts';
import { savedSetting } from '../ui/saved.ts';
import type { Editor } from './editor.ts';
import { retimed } from './route.ts';

const FRAME_RATES = { 0: 'None', 15: '15 Hz', 30: '30 Hz', 60: '60 Hz', 144: '144 Hz' };

const recountsTicks = savedSetting('footfall.recount-ticks/1', true);

function frameRateText([a, b = a]: string[]): string {
  const named = (rate: string): string => (rate === '0' ? 'no frame rate' : `${rate} frames a second`);
  if (a !== b) {
    return `A has ${named(a)} and B has ${named(b)}. A choice here sets both.`;
  }
  return a === '0'
    ? 'With no frame rate, each tick is one update of the physics.'
    : `The game’s clock runs at ${named(a)}, and saves up short frames into one update.`;
}

/** The frame rate is the rule `fps`. A recording keeps the rules that it was made under. */
function FrameRate({ editor }: { editor: Editor }): JSX.Element | null {
  const { engine, doc } = editor;
  const rates = [doc.a, doc.b].flatMap((side) => (side && !side.recording ? [engine.ruleValues(side.rules).fps] : []));
  const at = (rate: string): Doc => {
    const set = (side: Side): Side =>
      side.recording ? side : { ...side, rules: engine.withRule(side.rules, 'fps', rate) };
    return { ...doc, a: set(doc.a), b: doc.b && set(doc.b) };
  };
  if (doc.scenario.bodies?.length) {
    return <p class="caption">{NO_FRAME_RATE}</p>;
  }
  return rates.length === 0 ? null : (
    <div class="frame-rate">
      <span class="caption">Frame rate</span>
      <Choices<string>
        label="Frame rate"
        options={FRAME_RATES}
        value={new Set(rates).size === 1 ? rates[0] : undefined}
        onChoose={(rate) => editor.edit(at(rate))}
      />
      <p class="caption">{frameRateText(rates)}</p>
    </div>
  );
}

export function ClockFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const setLength = (dt: number): void =>
    editor.edit(editor.withScenario(recountsTicks.peek() ? retimed(scenario, dt) : { ...scenario, dt }));
  return (
    <section class="edit-group">
      <FrameRate editor={editor} />
      <div class="field-row halves">
        <NumberField
          label="Tick length"
          value={scenario.dt}
          quantity={SECONDS}
          range={editLimits(editor.engine).tickLength}
          onChange={setLength}
        />
      </div>
      <Toggle
        checked={recountsTicks.value}
        onChange={(checked) => {
          recountsTicks.value = checked;
        }}
      >
        Recount the ticks, so that inputs last as long
      </Toggle>
    </section>
  );
}
