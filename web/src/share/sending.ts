// Makes the link that is given to someone else, and says what they should know of it.
import { signal } from '@preact/signals';
import type { Doc, LinkedFiles, LinkedRows } from '../engine/document.ts';
import { isLocalAddress, type SentLink, sendLink } from '../engine/links.ts';
import { fetched } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { countText, plural } from '../ui/format.ts';
import { download, stemOf } from './downloads.ts';
import { oneFile } from './one_file.ts';
import { ownAddress, publicAddress } from './public_address.ts';

/** Gives the cell log and the capture that are open. */
export type RowSource = (store: Store) => Promise<LinkedFiles>;

interface Made extends SentLink {
  rows: LinkedRows[];
}

export interface Sent extends Made {
  url: string;
  isLocal: boolean;
  /** It is local or too long, so a file would serve better. */
  wantsFile: boolean;
  /** Sentences on why it may not serve, or should not be published. */
  warnings: string[];
}

/** The warnings about the last link that was copied or page that was saved, until its document changes. */
export const lastSent = signal<(Pick<Sent, 'warnings' | 'isLocal' | 'wantsFile'> & { doc: Doc }) | undefined>(
  undefined,
);

/** With `embeds`, a place in the game goes as its geometry. A long run is trimmed and checked in a worker. */
async function make(store: Store, source: RowSource, embeds: boolean): Promise<Made> {
  const [open, moment] = [store.linkedDoc, store.moment()];
  const isLong = store.stale.peek() || store.result.peek()?.long;
  const linkedRows = await source(store);
  const doc = { ...open, linkedRows, place: embeds ? undefined : open.place };
  const link = isLong
    ? await (await fetched(import('../engine/long_run.ts'))).sendInWorker(doc, moment)
    : sendLink(store.engine.core, store.engine.world(doc), doc, moment);
  return {
    ...link,
    holdsGameGeometry: link.holdsGameGeometry || doc.place !== open.place,
    rows: [linkedRows.log, linkedRows.capture].filter((file) => file !== undefined),
  };
}

function contentWarnings(noun: string, { holdsGameGeometry, rows }: Made): string[] {
  return [
    ...(holdsGameGeometry ? [`The ${noun} holds geometry from the game’s files, which is not yours to publish.`] : []),
    ...rows.flatMap(({ name, left_out: leftOut = 0 }) =>
      leftOut > 0 ? [`The ${noun} has no room for ${plural(leftOut, 'row')} of ${name}.`] : [],
    ),
  ];
}

export async function makeLink(store: Store, source: RowSource): Promise<Sent> {
  const { core } = store.engine;
  const link = await make(store, source, store.embedsGeometry.peek());
  const address = publicAddress.peek() || ownAddress();
  const url = `${address}#${link.fragment}`;
  const isLocal = isLocalAddress(store.engine, address);
  const isLong = url.length > core.LONGEST_COMMENT;
  const warnings = [
    isLocal && 'No one else can open this link, since it leads to your own computer.',
    isLong &&
      `The link is too long for a comment, which holds ${countText(core.LONGEST_COMMENT)} characters on GitHub.`,
    ...contentWarnings('link', link),
  ].filter((warning) => warning !== false);
  return { ...link, url, isLocal, wantsFile: isLocal || isLong, warnings };
}

/** A place's geometry goes in too, since the file must open with nothing else. */
export async function saveOneFile(store: Store, source: RowSource): Promise<void> {
  const doc = store.doc.peek();
  const link = await make(store, source, true);
  await download(`${stemOf(doc.scenario.name)}.html`, () => oneFile(link.fragment));
  lastSent.value = { doc, isLocal: false, wantsFile: false, warnings: contentWarnings('file', link) };
}
