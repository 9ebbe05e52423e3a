import type { Plugin } from 'vite';

const NAME = 'virtual:gallery-headings';
const CORE = new URL('../build/wasm/out/footfall.mjs', import.meta.url).href;

/** Asks the core for the gallery's questions while the page is built, so that it can show one before the core loads. */
export function galleryHeadings(): Plugin {
  return {
    name: 'gallery-headings',
    resolveId: (source) => (source === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) {
        return undefined;
      }
      const core = await (await import(CORE)).default();
      const tiles: Record<string, string>[] = core.galleryTiles().value;
      const { scenario, a, b } = core.openGalleryEntry('').value.document;
      return `
        export const QUESTIONS = new Map(${JSON.stringify(tiles.map((tile) => [tile.id, tile.question]))});
        export const OPENING = ${JSON.stringify({ title: scenario.name, a: a.rules, b: b.rules })};`;
    },
  };
}
