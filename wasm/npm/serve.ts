// `footfall serve`. The playground is one file, so no request ever names a path on disk.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const BAD_INPUT = 2;
const PAGE_PATHS = ['/', '/index.html', '/footfall.html'];

export function serve(port: number): void {
  const page = readFileSync(new URL('../footfall.html', import.meta.url));
  const server = createServer((request, response) => {
    if (PAGE_PATHS.includes(request.url?.split('?')[0] ?? '')) {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' }).end(page);
    } else {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    }
  });
  server.on('error', (error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? `${port} is in use; choose another` : error.message;
    console.error(`footfall: --port: ${cause}`);
    process.exitCode = BAD_INPUT;
  });
  server.listen(port, 'localhost', () => {
    const address = server.address() as AddressInfo;
    console.log(`The playground is at http://localhost:${address.port}/ (Ctrl+C stops it)`);
  });
}
