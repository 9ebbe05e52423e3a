// npm run wasm [-- TARGET...]: an incremental WebAssembly build with a quick link.
import { buildWasm } from './lib/emscripten.mjs';
import { main } from './lib/process.mjs';

await main((targets) => buildWasm({ quick: true, targets: targets.length > 0 ? targets : undefined }));
