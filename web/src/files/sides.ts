import type { Doc, Side } from '../engine/document.ts';
import type { Store } from '../state/store.ts';

/**
 * The rules to take along to a new scene. A recording belongs to its own scene, and the opening scene's B was nobody's
 * choice.
 */
export function sidesToKeep({ doc, engine }: Store): Pick<Doc, 'a' | 'b'> {
  const { a, b, origin } = doc.peek();
  const opening = engine.galleryEntry().document;
  const isOpening = (side: Side): boolean => origin?.id === opening.origin?.id && side.rules === opening.b?.rules;
  return { a: { rules: a.rules }, b: b && !b.recording && !isOpening(b) ? b : undefined };
}

/** The open document's world and the rows that came with it, with neither its gallery entry nor its sides. */
export function worldOf({ doc }: Store): Pick<Doc, 'world' | 'place' | 'ownPitch' | 'trimmed' | 'linkedRows'> {
  const { world, place, ownPitch, trimmed, linkedRows: rows } = doc.peek();
  return {
    world,
    place,
    ownPitch,
    trimmed,
    linkedRows: rows?.capture ? { ...rows, capture: { ...rows.capture, line: 0 } } : rows,
  };
}
