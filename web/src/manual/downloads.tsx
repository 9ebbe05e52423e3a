import type { JSX } from 'preact';

/** Whoever builds the site with `VITE_HAS_DOWNLOADS` set puts these files beside its index.html. */
const FILES = [
  ['footfall.html', 'This page, as one file that works offline'],
  ['footfall.exe', 'The command, for Windows'],
  ['footfall.dll', 'The library, for Windows'],
  ['footfall-windows-x64.zip', 'The whole Windows build'],
  ['footfall.tgz', 'The npm package'],
];

/** The single file travels alone, so it has nothing beside it to offer. */
export function Downloads(): JSX.Element | null {
  if (!import.meta.env.VITE_HAS_DOWNLOADS || import.meta.env.MODE === 'single') {
    return null;
  }
  return (
    <div class="downloads">
      Download:
      {FILES.map(([name, what]) => (
        <a key={name} href={name} title={what} download>
          {name}
        </a>
      ))}
    </div>
  );
}
