// Small, so that the frame shows while the core and the rest of the page are still being fetched.
import './ui/tokens.css';
import './ui/controls.css';
import { render } from 'preact';
import { headingOf } from './loading/heading.ts';
import { Loading } from './loading/loading.tsx';
import { Alert } from './ui/controls.tsx';

const root = document.getElementById('app') ?? document.body;
root.replaceChildren();
render(<Loading heading={headingOf(location.hash)} />, root);

import('./start.tsx')
  .then(({ start }) => start(root))
  .catch((error: Error) => {
    render(
      <p class="fatal" role="alert">
        <Alert>Footfall could not start. It needs a current browser with WebAssembly. {error.message}</Alert>
      </p>,
      root,
    );
  });
