import type { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { SideName } from '../engine/values.ts';
import { letter } from './format.ts';
import { Icon, type IconName } from './icon.tsx';
import { clamp } from './vectors.ts';

export function Badge({ side }: { side: SideName }): JSX.Element {
  return <span class={`badge ${side}`}>{letter(side)}</span>;
}

/** Words in the colour of the side that they name. */
export function SideWord({ side, children }: { side: SideName; children?: ComponentChildren }): JSX.Element {
  return <span class={`tone-${side}`}>{children ?? letter(side)}</span>;
}

export function Alert({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class="tone-alert">
      <Icon name="alert" /> {children}
    </span>
  );
}

/** An alert as a paragraph of its own. */
export function Warning({ children, ...paragraph }: HTMLAttributes<HTMLParagraphElement>): JSX.Element {
  return (
    <p {...paragraph}>
      <Alert>{children}</Alert>
    </p>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function LinkButton(props: ButtonHTMLAttributes): JSX.Element {
  return <button type="button" class="link" {...props} />;
}

export function OutlinedButton({ class: more = '', ...props }: ButtonHTMLAttributes): JSX.Element {
  return <button type="button" class={`button outlined ${more}`} {...props} />;
}

interface ToggleProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ checked, onChange, children }: ToggleProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

export interface SelectProps<Value> {
  label: string;
  options: (readonly [value: Value, title: string, hint?: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>): JSX.Element {
  const choose = (event: { currentTarget: HTMLSelectElement }): void => onChange(event.currentTarget.value as Value);
  return (
    <select class="field" aria-label={label} value={value} onChange={choose}>
      {options.map(([option, title, hint]) => (
        <option key={option} value={option} title={hint}>
          {title}
        </option>
      ))}
    </select>
  );
}

interface ChoicesProps<Value extends string> {
  label: string;
  options: Partial<Record<Value, string>>;
  value: Value | undefined;
  onChoose: (value: Value) => void;
}

/** A row of buttons of which one is pressed. */
export function Choices<Value extends string>({ label, options, value, onChoose }: ChoicesProps<Value>): JSX.Element {
  return (
    <fieldset class="choices" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          class="button"
          aria-pressed={option === value}
          onClick={() => onChoose(option)}
        >
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

interface PopoverProps {
  /** What the button shows. */
  face: ComponentChildren;
  /** Names the popover, and the button too if `iconOnly`. */
  label: string;
  iconOnly?: boolean;
  buttonClass?: string;
  id?: string;
  width: number;
  /** Made only while the popover is open. */
  children: (close: () => void) => ComponentChildren;
}

const MARGIN = 8;

/** Beside the button, on whichever of its upper and lower sides has more room. */
function placeBeside(button: HTMLElement, popover: HTMLElement, width: number): void {
  const { left, top, bottom } = button.getBoundingClientRect();
  const below = innerHeight - bottom >= top;
  Object.assign(popover.style, {
    width: `${width}px`,
    left: `${clamp(left, MARGIN, innerWidth - width - MARGIN)}px`,
    top: below ? `${bottom + MARGIN / 2}px` : 'auto',
    bottom: below ? 'auto' : `${innerHeight - top + MARGIN / 2}px`,
    maxHeight: `${(below ? innerHeight - bottom : top) - 2 * MARGIN}px`,
  });
}

/** A button and the native popover that it opens. The browser handles Escape, focus and clicks outside. */
export function Popover({ face, label, iconOnly, buttonClass, id, width, children }: PopoverProps): JSX.Element {
  const ownId = useId();
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const onBeforeToggle = (event: ToggleEvent): void => {
    // Closing removes the children before the browser looks for the focus among them, so it is handed back here.
    if (event.newState === 'closed' && popover.current?.contains(document.activeElement)) {
      button.current?.focus({ preventScroll: true });
    }
    setOpen(event.newState === 'open');
    if (button.current && popover.current) {
      placeBeside(button.current, popover.current, width);
    }
  };
  const name = iconOnly ? label : undefined;
  return (
    <>
      <button
        ref={button}
        type="button"
        class={buttonClass ?? 'button'}
        popovertarget={id ?? ownId}
        aria-label={name}
        title={name}
      >
        {face}
      </button>
      <div
        ref={popover}
        id={id ?? ownId}
        class="popover"
        popover="auto"
        role="dialog"
        aria-label={label}
        onBeforeToggle={onBeforeToggle}
      >
        {open && children(() => popover.current?.hidePopover())}
      </div>
    </>
  );
}
