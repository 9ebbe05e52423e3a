import { deflateSync, strFromU8 } from 'fflate';
import { Engine } from '../../web/src/engine/engine.ts';
import { Store } from '../../web/src/state/store.ts';

export const engine = await Engine.load();

export function openStore(galleryId = 'downhill') {
  const store = new Store(engine);
  store.openGalleryEntry(galleryId);
  return store;
}

export const withScenario = (doc, change) => ({ ...doc, scenario: { ...doc.scenario, ...change } });

/** A link whose payload is any bytes. */
export function linkWith(payload) {
  const base64 = btoa(strFromU8(deflateSync(payload), true));
  return `#v1.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
