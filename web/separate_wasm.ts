import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** The call in which Emscripten holds the binary. Every module starts with the bytes that "AGFzbQ" spells. */
const EMBEDDED = /base64Decode\(["'](AGFzbQ[\w+/=]+)["']\)/;
const FACTORY = /export default (\w+)/;

/**
 * Serves the engine's binary as a file of its own, which the page starts to fetch at once. Left inside its module as
 * base64, it gzips to nearly half as much again.
 */
export function separateWasm(): Plugin {
  let fileName = '';
  return {
    name: 'separate-wasm',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('/footfall.mjs')) {
        return undefined;
      }
      const source = Buffer.from(
        EMBEDDED.exec(code)?.[1] ?? this.error('no embedded binary in footfall.mjs'),
        'base64',
      );
      fileName = `assets/footfall-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.wasm`;
      this.emitFile({ type: 'asset', fileName, source });
      const fetchFirst = `
        let fetchedBinary;
        export default async (options) => {
          fetchedBinary = new Uint8Array(await (await fetch('./${fileName}')).arrayBuffer());
          return $1(options);
        }`;
      return { code: code.replace(EMBEDDED, 'fetchedBinary').replace(FACTORY, fetchFirst), map: null };
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'preload', as: 'fetch', crossorigin: true, href: `./${fileName}` } },
    ],
  };
}
