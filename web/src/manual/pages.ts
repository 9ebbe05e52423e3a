// Apart from the view, because Vite's scan for dependencies takes a file with both a glob and JSX for React.
const FILES = import.meta.glob<string>(['../../../README.md', '../../../docs/*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The manual's name for a Markdown file, with its anchor: `docs/rules.md#presets` is `rules#presets`. */
export function pageOf(path: string): string | undefined {
  const [, name, anchor = ''] = /^(?:\.\.\/|docs\/)*([\w-]+)\.md(#.*)?$/.exec(path) ?? [];
  return name && (name === 'README' ? '' : name) + anchor;
}

export const PAGES = new Map(Object.entries(FILES).map(([path, text]) => [pageOf(path), text]));
