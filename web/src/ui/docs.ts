/** The query parameter that makes the page show its manual in place of the playground. */
export const DOCS_PARAMETER = 'docs';

/**
 * The address of a page of the manual, such as `adjust-offset` or `rules#presets`. With no page it is the README's.
 * The manual is part of the page, so the address works wherever the page does, from a disk too.
 */
export function docsUrl(page = ''): string {
  return `?${DOCS_PARAMETER}=${page}`;
}
