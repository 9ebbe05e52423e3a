import { useRef } from 'preact/hooks';

/** A finger that has moved no more than this many pixels has not yet shown what it means. */
const SLOP = 8;

/**
 * For a control that is dragged sideways on a page that scrolls. Give it every pointer event of a press, and act only
 * when it answers true: always for a mouse, and for a finger once it has moved sideways or has ended in a tap.
 */
export function useDeliberate(): (event: PointerEvent) => boolean {
  const press = useRef({ x: 0, y: 0, means: '' });
  return ({ type, pointerType, clientX: x, clientY: y }) => {
    if (type === 'pointerdown') {
      press.current = { x, y, means: '' };
    }
    const [across, down] = [Math.abs(x - press.current.x), Math.abs(y - press.current.y)];
    if (Math.max(across, down) > SLOP) {
      press.current.means ||= across > down ? 'drag' : 'scroll';
    }
    const { means } = press.current;
    return pointerType === 'mouse' || means === 'drag' || (type === 'pointerup' && means === '');
  };
}
