// The page as one file, with a link inside it.

/** `footfall link --html` fills in the same element. */
const LINK_SLOT = 'meta[name=footfall-link]';
/** All that the build puts in the head. What a server or a browser's extension adds, such as a secret, is not saved. */
const OWN_HEAD = [
  'meta[charset], meta[name=viewport], meta[name=color-scheme], meta[name=description], title, link[rel=icon]',
  'script[type=module][crossorigin]:not([src]), style[rel=stylesheet]',
  LINK_SLOT,
].join();

/** The fragment that this page was saved with, or empty. */
export function savedFragment(): string {
  return document.querySelector<HTMLMetaElement>(LINK_SLOT)?.content ?? '';
}

/** A page that was opened from disk cannot fetch itself, but it is all in its own document. */
async function wholePage(): Promise<Document> {
  if (import.meta.env.MODE === 'single') {
    return document;
  }
  const response = await fetch('footfall.html');
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (!response.ok || !page.querySelector(LINK_SLOT) || page.querySelector('script[src]')) {
    throw new Error('this site has no footfall.html beside its page');
  }
  return page;
}

export async function oneFile(fragment: string): Promise<string> {
  const page = await wholePage();
  const head = [...page.head.querySelectorAll(OWN_HEAD)].map((element) =>
    element.matches(LINK_SLOT)
      ? Object.assign(element.cloneNode() as HTMLMetaElement, { content: `#${fragment}` })
      : element,
  );
  const body = `<div id="app"></div>${page.getElementById('frame')?.outerHTML ?? ''}`;
  const lines = head.map(({ outerHTML }) => outerHTML).join('\n');
  return `<!doctype html>\n<html lang="en">\n<head>\n${lines}\n</head>\n<body>${body}</body>\n</html>\n`;
}
