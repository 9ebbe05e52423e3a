import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useStore } from './hooks.ts';

/** A view whose code is fetched when it is first shown, so that the first frame does not wait for it. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  let loaded: ComponentType | undefined;
  return function OnDemand(): JSX.Element | null {
    const store = useStore();
    const [View, setView] = useState(() => loaded);
    useEffect(() => {
      load().then(
        (view) => {
          loaded = view;
          setView(() => view);
        },
        (error: unknown) => store.report(error),
      );
    }, [store]);
    return View ? <View /> : null;
  };
}
