import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const WRONG = {
  'engine/up.ts': '../state/store.ts',
  'state/up.ts': '../ui/format.ts',
  'state/draws.ts': 'preact',
  'ui/up.ts': '../stage/rig.ts',
  'stage/sideways.ts': '../edit/editor.ts',
  'new_view/up.ts': '../shell/app.tsx',
  'new_view/wasm.ts': '../../../build/wasm/out/footfall.mjs',
  'new_view/three.ts': 'three',
  'new_view/writes.ts': '../state/writing.ts',
  'shell/writes.ts': '../state/writing.ts',
  'engine/hen.ts': './egg.ts',
  'engine/egg.ts': './hen.ts',
};
const RIGHT = { 'new_view/down.ts': '../state/store.ts', 'shell/down.ts': '../stage/stage.tsx' };

test('the linter refuses each import that goes against the page’s layers, and no other', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'footfall-layers-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync('.biome.json', join(cwd, '.biome.json'));
  for (const [file, imported] of Object.entries({ ...WRONG, ...RIGHT })) {
    mkdirSync(join(cwd, 'web/src', dirname(file)), { recursive: true });
    writeFileSync(join(cwd, 'web/src', file), `import type { A } from '${imported}';\nexport type B = A;\n`);
  }

  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--vcs-enabled=false', '--reporter=github'];
  const { stdout } = spawnSync(process.execPath, biome, { cwd, encoding: 'utf8' });

  const refused = stdout.replaceAll('\\', '/').matchAll(/(?:RestrictedImports|ImportCycles),.*web\/src\/(.*?),/g);
  expect([...refused].map(([, file]) => file).sort()).toEqual(Object.keys(WRONG).sort());
});
