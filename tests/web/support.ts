import { Engine } from '../../web/src/engine/engine.ts';
import { Store } from '../../web/src/state/store.ts';

export const engine = await Engine.load();

export function openStore(galleryId = 'downhill') {
  const store = new Store(engine);
  store.openGalleryEntry(galleryId);
  return store;
}

export const withScenario = (doc, change) => ({ ...doc, scenario: { ...doc.scenario, ...change } });
