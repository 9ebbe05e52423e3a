// `footfall serve`. The playground is one file, so no request ever names a path on disk.
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EngineBridge } from './engine_bridge.js';

const BAD_INPUT = 2;
const PAGE_PATHS = ['/', '/index.html', '/footfall.html'];

/** Listens on loopback only. */
export function servePage(html: string, port: number, bridge?: EngineBridge): Server {
  const page = Buffer.from(bridge?.introduce(html) ?? html);
  const sendPage: RequestListener = (request, response) => {
    if (PAGE_PATHS.includes(request.url?.split('?')[0] ?? '')) {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' }).end(page);
    } else {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    }
  };
  const server = createServer((request, response) =>
    bridge ? bridge.handle(request, response, () => sendPage(request, response)) : sendPage(request, response),
  );
  return server.on('close', () => bridge?.stopAll()).listen(port, 'localhost');
}

/** `command` is the user's engine, or empty. A timeout of 0 stands for the usual ones. */
export function serve(port: number, command: string, timeoutSeconds: number): void {
  const html = readFileSync(new URL('../footfall.html', import.meta.url), 'utf8');
  const server = servePage(html, port, command ? new EngineBridge({ command, timeoutSeconds }) : undefined);
  server.on('error', (error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? `${port} is in use; choose another` : error.message;
    console.error(`footfall: --port: ${cause}`);
    process.exitCode = BAD_INPUT;
  });
  server.on('listening', () => {
    const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
    console.log(`The playground${command ? ', with your engine as side B,' : ''} is at ${address} (Ctrl+C stops it)`);
  });
}
