// Small, so that the frame in index.html shows while the core and the rest of the page are still being fetched.
import './ui/tokens.css';
import './ui/controls.css';
import { render } from 'preact';
import { Warning } from './ui/controls.tsx';
import { DOCS_PARAMETER } from './ui/docs.ts';

const root = document.getElementById('app') ?? document.body;

async function show(): Promise<void> {
  const page = new URLSearchParams(location.search).get(DOCS_PARAMETER);
  if (page === null) {
    await (await import('./start.tsx')).start(root);
  } else {
    (await import('./manual/manual.tsx')).showManual(root, page);
  }
}

show().catch((error: Error) => {
  render(
    <Warning class="fatal" role="alert">
      Footfall could not start. It needs a current browser with WebAssembly. {error.message}
    </Warning>,
    root,
  );
});
