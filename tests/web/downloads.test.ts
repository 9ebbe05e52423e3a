import { render } from 'preact';
import { afterEach, expect, test, vi } from 'vitest';
import { Downloads } from '../../web/src/manual/downloads.tsx';

afterEach(() => vi.unstubAllEnvs());

function offered(): (string | null)[] {
  const root = document.createElement('nav');
  render(Downloads(), root);
  return [...root.querySelectorAll('a[download]')].map((link) => link.getAttribute('href'));
}

test('the manual offers downloads only on a site that was built to have them', () => {
  vi.stubEnv('VITE_HAS_DOWNLOADS', undefined);
  expect(offered()).toEqual([]);

  vi.stubEnv('VITE_HAS_DOWNLOADS', '1');
  expect(offered()).toEqual([
    'footfall.html',
    'footfall.exe',
    'footfall.dll',
    'footfall-windows-x64.zip',
    'footfall.tgz',
  ]);

  vi.stubEnv('MODE', 'single');
  expect(offered()).toEqual([]);
});
