// Written by web/gallery_headings.ts.
declare module 'virtual:gallery-headings' {
  /** By the entry's id. */
  export const QUESTIONS: ReadonlyMap<string, string>;
  /** Of the scenario that the bare address opens. */
  export const OPENING: { title: string; a: string; b: string };
}
