import { createContext, type RefObject } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Mark } from '../state/marks.ts';
import type { Store } from '../state/store.ts';

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) {
    throw new Error('A view was mounted outside the app.');
  }
  return store;
}

/** Shows these marks on the stage for as long as the component is mounted. `owner` is any name that no other uses. */
export function useMarks(owner: string, marks: readonly Mark[]): void {
  const store = useStore();
  useLayoutEffect(() => store.stage.setMarks(owner, marks));
  useLayoutEffect(() => () => store.stage.setMarks(owner, []), [store, owner]);
}

export function useWidth(element: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (element.current) {
      setWidth(element.current.clientWidth);
      observer.observe(element.current);
    }
    return () => observer.disconnect();
  }, [element]);
  return width;
}

const FLASH_MILLISECONDS = 1600;

/** A message that shows in place of a control's own words for a moment, such as "Copied". */
export function useFlash(): [string | undefined, (message: string) => void] {
  const [flash, setFlash] = useState<{ message: string }>();
  useEffect(() => {
    const timer = flash && setTimeout(() => setFlash(undefined), FLASH_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [flash]);
  return [flash?.message, (message) => setFlash({ message })];
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The latest answer to `ask`, which is asked again when `inputs` change. The last answer stays meanwhile. */
export function useAnswer<Answer>(ask: () => Promise<Answer> | undefined, inputs: unknown[]): Answer | undefined {
  const store = useStore();
  const [answer, setAnswer] = useState<Answer>();
  useLayoutEffect(() => {
    let current = true;
    store.attempt(async () => {
      const value = await ask();
      if (current) {
        setAnswer(() => value);
      }
    });
    return () => {
      current = false;
    };
  }, inputs);
  return answer;
}
