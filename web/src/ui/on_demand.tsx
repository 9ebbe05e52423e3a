import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Store } from '../state/store.ts';
import { useStore } from './hooks.ts';

/**
 * A view whose code is fetched when it is first shown, so that the first frame does not wait for it. One that is always
 * mounted, and mostly empty, says with `isWanted` when it may have something to show.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  isWanted: (store: Store) => boolean = () => true,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return function OnDemand(props: Props): JSX.Element | null {
    const store = useStore();
    const View = loaded.value;
    const lacking = !View && isWanted(store);
    useLayoutEffect(() => {
      if (lacking) {
        load().then(
          (view) => {
            loaded.value = view;
          },
          () => store.report('A part of the page could not be fetched. Check the connection, and reload.'),
        );
      }
    }, [store, lacking]);
    return View ? <View {...props} /> : null;
  };
}
