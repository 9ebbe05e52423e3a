import './ui/tokens.css';
import './ui/controls.css';
import { render } from 'preact';
import { DriveLayer } from './drive/drive_layer.tsx';
import { Engine } from './engine/engine.ts';
import { fileParts } from './files/parts.ts';
import { GallerySheet } from './gallery/gallery_sheet.tsx';
import { keepRecent } from './gallery/recent.ts';
import { followAddress } from './share/address.ts';
import { App } from './shell/app.tsx';
import type { Parts } from './shell/parts.ts';
import { messageOf, Store } from './state/store.ts';
import { Alert } from './ui/controls.tsx';
import { prefersStillness, StoreContext } from './ui/hooks.ts';
import { onDemand } from './ui/on_demand.tsx';

const EditLayer = onDemand(async () => (await import('./edit/edit_layer.tsx')).EditLayer);
const EditPanel = onDemand(async () => (await import('./edit/edit_panel.tsx')).EditPanel);
const parts: Parts = { Gallery: GallerySheet, DriveLayer, EditLayer, EditPanel, ...fileParts };

async function start(root: HTMLElement): Promise<void> {
  const store = new Store(await Engine.load());
  store.autoplay = !prefersStillness();
  followAddress(store);
  keepRecent(store);
  // For the browser's console and the page's benchmark.
  Object.assign(globalThis, { footfall: store });
  root.replaceChildren();
  render(
    <StoreContext.Provider value={store}>
      <App parts={parts} />
    </StoreContext.Provider>,
    root,
  );
}

const root = document.getElementById('app') ?? document.body;
start(root).catch((error: unknown) => {
  render(
    <p class="fatal" role="alert">
      <Alert>Footfall could not start. It needs a current browser with WebAssembly. {messageOf(error)}</Alert>
    </p>,
    root,
  );
});
