// Fields that more than one of the editor's lists have.
import type { ComponentChildren, JSX } from 'preact';
import { editLimits, type Range } from '../engine/editing.ts';
import type { Vec3 } from '../engine/values.ts';
import { IconButton, Select, type SelectProps } from '../ui/controls.tsx';
import { countText } from '../ui/format.ts';
import { FieldRow, type NumberFieldProps } from '../ui/number_field.tsx';
import { ANGLE, COORDINATE } from '../ui/quantities.ts';
import { add, clamp, subtract } from '../ui/vectors.ts';
import { pointOf, type Spot, spotAt, spotOver, withoutBody } from './bodies.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { withoutPiece } from './pieces.ts';
import type { Scene } from './start.ts';

interface Page {
  first: number;
  /** One past its last item. */
  end: number;
  /** The number of items on all pages. */
  count: number;
}

/** The page of `size` items that has the item `wanted`, or else the last page. */
export function pageWith(wanted: number, count: number, size: number): Page {
  const shown = clamp(wanted, 0, count - 1);
  const first = shown - (shown % size);
  return { first, end: Math.min(first + size, count), count };
}

interface PagerProps {
  /** What is listed, in the plural. */
  noun: string;
  page: Page;
  /** Asks for the page that has this item. */
  onShow: (index: number) => void;
}

export function Pager({ noun, page: { first, end, count }, onShow }: PagerProps): JSX.Element | null {
  return first > 0 || end < count ? (
    <span class="input-pager caption">
      <IconButton icon="left" label={`Earlier ${noun}`} disabled={first === 0} onClick={() => onShow(first - 1)} />
      {`${first + 1} to ${end} of ${countText(count)}`}
      <IconButton icon="right" label={`Later ${noun}`} disabled={end === count} onClick={() => onShow(end)} />
    </span>
  ) : null;
}

interface ItemProps {
  editor: Editor;
  kind: 'piece' | 'body';
  index: number;
  title: string;
  caption: ComponentChildren;
  /** Its fields, which are made only while it is selected. */
  children: () => ComponentChildren;
}

/** A piece or a body in its list. */
export function Item({ editor, kind, index, title, caption, children }: ItemProps): JSX.Element {
  const open = selectedIndex(kind) === index;
  const remove = (): void => {
    select(undefined);
    editor.edit((kind === 'piece' ? withoutPiece : withoutBody)(editor, index));
  };
  return (
    <li>
      <div class="edit-bar">
        <button
          type="button"
          class="piece-title"
          aria-expanded={open}
          onClick={() => select(open ? undefined : { kind, index })}
        >
          {title}
          <span class="caption">{caption}</span>
        </button>
        <IconButton icon="close" label={`Remove ${title}`} onClick={remove} />
      </div>
      {open && (
        <fieldset class="edit-group" aria-label={title}>
          {children()}
        </fieldset>
      )}
    </li>
  );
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

/** For an angle that may be given either way round. */
export const TURN = { quantity: ANGLE, range: [-360, 360] } as const;

/** A field for each axis of `point`. X and Y keep to the range `level`, and Z to `height`. */
export function pointFields(
  point: Vec3,
  level: Range,
  height: Range,
  onChange: (point: Vec3, axis: number) => void,
): NumberFieldProps[] {
  return ['X', 'Y', 'Z'].map((label, axis) => ({
    label,
    value: point[axis],
    quantity: COORDINATE,
    range: axis === 2 ? height : level,
    onChange: (value) => {
      const [x, y, z] = point.with(axis, value);
      onChange([x, y, z], axis);
    },
  }));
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
  const { coordinate } = editLimits(scene.engine);
  const fields = pointFields(spot.position, coordinate, coordinate, (position, axis) => {
    const point = add(pointOf(spot, scene.frame), subtract(position, spot.position));
    onChange(axis === 2 ? spotAt(scene, point, Number(spot.cell)) : spotOver(scene, spot, point[0], point[1]));
  });
  return <FieldRow fields={fields.map((field) => ({ ...field, name: `${field.label} of ${owner}` }))} />;
}
