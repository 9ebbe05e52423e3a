import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Range } from '../engine/editing.ts';
import { Alert } from './controls.tsx';
import { type Quantity, readQuantity, tidy } from './quantities.ts';
import { clamp } from './vectors.ts';

export interface NumberFieldProps {
  label: string;
  /** A longer name, for when the label alone does not say whose number it is. */
  name?: string;
  /** The label is not shown. */
  bare?: boolean;
  value: number;
  quantity: Quantity;
  range: Range;
  onChange: (value: number) => void;
  /** For a number that may be left out, by emptying the field. While it is, `value` shows faintly in its place. */
  optional?: { given: boolean; onClear: () => void };
}

const ARROW_STEPS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** Takes effect on Enter or on leaving. What it refuses stays in it, marked, and Escape takes that back. */
export function NumberField({
  label,
  name,
  bare,
  value,
  quantity,
  range,
  onChange,
  optional,
}: NumberFieldProps): JSX.Element {
  const errorId = useId();
  // A draft lapses when the value that it was typed over changes, as by a drag or an undo.
  const [typed, setTyped] = useState<{ text: string; over: number; refused?: boolean }>();
  const draft = typed?.over === value ? typed : undefined;
  const shown = quantity.show(value);
  const given = optional?.given ?? true;
  const filled = given ? shown : '';
  const text = draft?.text ?? filled;
  const number = draft && readQuantity(draft.text, quantity, shown);

  const accept = (wanted: number): void => {
    setTyped(undefined);
    if (wanted !== value || !given) {
      onChange(wanted);
    }
  };
  const commit = (): void => {
    if (optional && draft?.text.trim() === '') {
      setTyped(undefined);
      optional.onClear();
    } else if (number !== undefined && number >= range[0] && number <= range[1]) {
      accept(number);
    } else {
      setTyped(draft && { ...draft, refused: true });
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = ARROW_STEPS[event.key];
    if (steps) {
      event.preventDefault();
      accept(clamp(tidy((number ?? value) + steps * quantity.step * (event.shiftKey ? 10 : 1), 9), ...range));
    } else if (event.key === 'Enter') {
      commit();
    } else if (event.key === 'Escape') {
      setTyped(undefined);
    }
  };

  return (
    <div class="number-field">
      <label>
        {!bare && <span class="caption">{label}</span>}
        <input
          class="field"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="done"
          aria-label={name ?? label}
          aria-invalid={draft?.refused}
          aria-describedby={draft?.refused ? errorId : undefined}
          size={Math.max(2, text.length)}
          value={text}
          placeholder={given ? undefined : shown}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget }) =>
            setTyped(currentTarget.value === filled ? undefined : { text: currentTarget.value, over: value })
          }
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
      </label>
      {draft?.refused && (
        <p id={errorId} class="field-error" role="alert">
          <Alert>{`Give ${quantity.whole ? 'a whole number from ' : ''}${quantity.show(range[0])} to ${quantity.show(range[1])}`}</Alert>
        </p>
      )}
    </div>
  );
}

interface FieldRowProps {
  fields: NumberFieldProps[];
  /** A class for a row that is not three fields wide. */
  layout?: string;
  children?: ComponentChildren;
}

/** Numbers side by side, and then any `children`. */
export function FieldRow({ fields, layout, children }: FieldRowProps): JSX.Element {
  return (
    <div class={`field-row ${layout ?? ''}`}>
      {fields.map((field) => (
        <NumberField key={field.label} {...field} />
      ))}
      {children}
    </div>
  );
}
