// The core defines a link's payload. The page supplies the deflate.
import { deflateSync, Inflate } from 'fflate';
import type { Doc, Moment, Opened } from './document.ts';
import { type Core, type Given, InputError, type LoadedWorld, unwrap } from './module.ts';

/** As much of the engine as links need. A worker has no engine, and uses this file too. */
interface Engine {
  core: Core;
  world(doc: Doc): LoadedWorld;
}

/** Deflate can expand about a thousandfold, so a slice this long stays within a few MB. */
const SLICE_BYTES = 4096;
/** The address is written after each edit, and on a longer payload the best deflate would hold the page up. */
const MOST_BYTES_SQUEEZED = 100_000;

/** It stops as soon as it is past the limit. */
function inflate(core: Core, url: string): Uint8Array {
  const most = core.MOST_LINK_BYTES;
  const deflated = unwrap(core.linkBytes(url));
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < deflated.length && size <= most; at += SLICE_BYTES) {
      stream.push(deflated.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= deflated.length);
    }
  } catch {
    throw new InputError({ cause: core.inflateFault(false) });
  }
  if (size === 0 || size > most) {
    throw new InputError({ cause: core.inflateFault(size > most) });
  }
  const payload = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    payload.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return payload;
}

function deflate(payload: Uint8Array): Uint8Array {
  return deflateSync(payload, { level: payload.length > MOST_BYTES_SQUEEZED ? 4 : 9 });
}

/** With all of the document's world, for the user's own address bar. It has no `#`. */
export function writeFragment(engine: Engine, doc: Doc, moment: Moment): string {
  return unwrap(engine.core.wholeFragment(engine.world(doc), doc, moment, deflate));
}

export type SentLink = Given<Core['sendLink']>;

/** For someone else. The sides are run again, to check that they fare the same in what is kept of the world. */
export function sendLink(core: Core, world: LoadedWorld, doc: Doc, moment: Moment): SentLink {
  return unwrap(core.sendLink(world, doc, moment, deflate));
}

/** The fragment of the first link in a text, or empty. */
export function findLink({ core }: Engine, text: string): string {
  return unwrap(core.findLink(text));
}

export function isLocalAddress({ core }: Engine, address: string): boolean {
  return unwrap(core.isLocalAddress(address));
}

/** Throws an InputError unless other people could open it. */
export function checkedAddress({ core }: Engine, typed: string): string {
  return unwrap(core.publicAddress(typed));
}

/** `placeWorld` is the text of the world that the reader's own game files hold for the link's place. */
export function readLink({ core }: Pick<Engine, 'core'>, url: string, placeWorld = ''): Opened {
  return unwrap(core.readLinkPayload(inflate(core, url), placeWorld));
}
