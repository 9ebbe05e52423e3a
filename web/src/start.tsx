import { render } from 'preact';
import { Engine } from './engine/engine.ts';
import { keepRecent } from './gallery/recent.ts';
import { servedEngine } from './live/served_engine.ts';
import { followAddress } from './share/address.ts';
import { App } from './shell/app.tsx';
import { Store } from './state/store.ts';
import { prefersStillness, StoreContext } from './ui/hooks.ts';

/** Loads the core, opens the address, and puts the page in `root`. */
export async function start(root: HTMLElement): Promise<void> {
  const engine = await Engine.load();
  const store = new Store(engine, { autoplay: !prefersStillness(), live: servedEngine(engine) });
  followAddress(store);
  keepRecent(store);
  // For the browser's console and the page's benchmark.
  Object.assign(globalThis, { footfall: store });
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    root,
  );
}
