// The core defines a link's payload. The page supplies the deflate.
import { deflateSync, Inflate } from 'fflate';
import type { Doc, Moment, Opened } from './document.ts';
import type { Engine } from './engine.ts';
import { type Core, InputError, unwrap } from './module.ts';

/** Deflate can expand about a thousandfold, so a slice this long stays within a few MB. */
const SLICE_BYTES = 4096;
/** The address is written after each edit, and on a longer payload the best deflate would hold the page up. */
const MOST_BYTES_SQUEEZED = 100_000;

/** It stops as soon as it is past the limit. */
function inflate(core: Core, url: string): Uint8Array {
  const most = core.MOST_LINK_BYTES;
  const deflated = unwrap<Uint8Array>(core.linkBytes(url));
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

/** `v1.DATA`, without the `#`. */
export function writeFragment(engine: Engine, doc: Doc, moment: Moment): string {
  const payload = unwrap<Uint8Array>(engine.core.linkPayload(engine.world(doc), doc, moment));
  return engine.core.linkFragment(deflateSync(payload, { level: payload.length > MOST_BYTES_SQUEEZED ? 4 : 9 }));
}

/** `placeWorld` is the text of the world that the reader's own game files hold for the link's place. */
export function readLink({ core }: Pick<Engine, 'core'>, url: string, placeWorld = ''): Opened {
  return unwrap(core.readLinkPayload(inflate(core, url), placeWorld));
}
