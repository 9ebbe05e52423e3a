import { render } from 'preact';
import { Engine } from './engine/engine.ts';
import { fileParts } from './files/parts.ts';
import { keepRecent } from './gallery/recent.ts';
import { followAddress } from './share/address.ts';
import { App } from './shell/app.tsx';
import type { Parts } from './shell/parts.ts';
import { Store } from './state/store.ts';
import { prefersStillness, StoreContext } from './ui/hooks.ts';
import { onDemand } from './ui/on_demand.tsx';

const parts: Parts = {
  Gallery: onDemand(async () => (await import('./gallery/gallery_sheet.tsx')).GallerySheet),
  DriveLayer: onDemand(async () => (await import('./drive/drive_layer.tsx')).DriveLayer),
  EditLayer: onDemand(async () => (await import('./edit/edit_layer.tsx')).EditLayer),
  EditPanel: onDemand(async () => (await import('./edit/edit_panel.tsx')).EditPanel),
  ...fileParts,
};

/** Loads the core, opens the address, and puts the page in `root`. */
export async function start(root: HTMLElement): Promise<void> {
  const store = new Store(await Engine.load(), { autoplay: !prefersStillness() });
  followAddress(store);
  keepRecent(store);
  // For the browser's console and the page's benchmark.
  Object.assign(globalThis, { footfall: store });
  render(
    <StoreContext.Provider value={store}>
      <App parts={parts} />
    </StoreContext.Provider>,
    root,
  );
}
