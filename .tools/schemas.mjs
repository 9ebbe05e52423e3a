// npm run schemas: rewrites docs/schemas from .tools/schema and the core's rules table.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildNative } from './lib/native.mjs';
import { root } from './lib/paths.mjs';
import { capture, main } from './lib/process.mjs';
import { schemaDocuments } from './schema/documents.mjs';

await main(async () => {
  await buildNative('release', ['footfall']);
  const { stdout } = await capture(join(root, 'build/release/bin/footfall'), ['rules', '--json']);
  for (const [name, text] of Object.entries(schemaDocuments(JSON.parse(stdout)))) {
    writeFileSync(join(root, 'docs/schemas', name), text);
  }
});
