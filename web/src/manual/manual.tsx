// Shows the project's own Markdown files. Nothing that a user or a link supplies is ever rendered as HTML here.
import { Marked, type RendererObject } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { render } from 'preact';
import { docsUrl } from '../ui/docs.ts';
import { Downloads } from './downloads.tsx';
import { PAGES, pageOf } from './pages.ts';
import './manual.css';

/** Pictures and source files are not part of the page, so a picture is left out and a link to a file is plain text. */
const renderer: RendererObject = {
  image: () => '',
  link({ href, tokens }) {
    const label = this.parser.parseInline(tokens);
    const page = pageOf(href);
    if (page !== undefined) {
      return `<a href="${docsUrl(page)}">${label}</a>`;
    }
    return /^(https?:|#)/.test(href) ? false : label;
  },
};

export function showManual(root: HTMLElement, page: string): void {
  const text =
    PAGES.get(page) ?? '# There is no such page\n\nThe [first page](README.md#documentation) lists them all.';
  const html = new Marked(gfmHeadingId(), { renderer }).parse(text, { async: false });
  render(
    <div class="manual">
      <nav aria-label="Footfall">
        <a href={location.pathname}>Playground</a>
        <a href={docsUrl('#documentation')}>All pages</a>
        <Downloads />
      </nav>
      <main dangerouslySetInnerHTML={{ __html: html }} />
    </div>,
    root,
  );
  // They may scroll sideways, so the keyboard must reach them.
  for (const block of root.querySelectorAll<HTMLElement>('pre, table')) {
    block.tabIndex = 0;
  }
  document.title = `${root.querySelector('h1')?.textContent} · Footfall's manual`;
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
