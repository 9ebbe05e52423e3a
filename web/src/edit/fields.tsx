// Fields that more than one of the editor's lists have.
import type { JSX } from 'preact';
import { editLimits } from '../engine/editing.ts';
import { IconButton, Select, type SelectProps } from '../ui/controls.tsx';
import { countText } from '../ui/format.ts';
import { NumberField } from '../ui/number_field.tsx';
import { COORDINATE } from '../ui/quantities.ts';
import { add, subtract } from '../ui/vectors.ts';
import { pointOf, type Spot, spotAt, spotOver } from './bodies.ts';
import type { Scene } from './start.ts';

interface PagerProps {
  /** What is listed, in the plural. */
  noun: string;
  first: number;
  size: number;
  count: number;
  /** Asks for the page that has this item. */
  onShow: (index: number) => void;
}

export function Pager({ noun, first, size, count, onShow }: PagerProps): JSX.Element | null {
  const end = Math.min(first + size, count);
  return count > size ? (
    <span class="input-pager caption">
      <IconButton icon="left" label={`Earlier ${noun}`} disabled={first === 0} onClick={() => onShow(first - 1)} />
      {`${first + 1} to ${end} of ${countText(count)}`}
      <IconButton icon="right" label={`Later ${noun}`} disabled={end === count} onClick={() => onShow(end)} />
    </span>
  ) : null;
}

export const byName = <Name extends string>(names: Name[]): [Name, Name][] => names.map((name) => [name, name]);

/** A `bare` one does not show its label. */
export function Menu<Value extends string>({ bare, ...select }: SelectProps<Value> & { bare?: boolean }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the Select.
    <label class="labelled-field">
      {!bare && <span class="caption">{select.label}</span>}
      <Select {...select} />
    </label>
  );
}

interface SpotFieldsProps {
  scene: Scene;
  /** Whose numbers they are. */
  owner: string;
  spot: Spot;
  onChange: (spot: Spot) => void;
}

/** The numbers are the file's, in the frame of the spot's own landblock. */
export function SpotFields({ scene, owner, spot, onChange }: SpotFieldsProps): JSX.Element {
  const put = (axis: number, value: number): void => {
    const [x, y, z] = spot.position.with(axis, value);
    const point = add(pointOf(spot, scene.frame), subtract([x, y, z], spot.position));
    onChange(axis === 2 ? spotAt(scene, point, Number(spot.cell)) : spotOver(scene, spot, point[0], point[1]));
  };
  return (
    <div class="field-row">
      {['X', 'Y', 'Z'].map((label, axis) => (
        <NumberField
          key={label}
          label={label}
          name={`${label} of ${owner}`}
          value={spot.position[axis]}
          quantity={COORDINATE}
          range={editLimits(scene.engine).coordinate}
          onChange={(value) => put(axis, value)}
        />
      ))}
    </div>
  );
}
