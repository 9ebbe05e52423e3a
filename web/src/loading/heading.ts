// A glance at a link before the core is there to read it. It checks nothing: the core's reading replaces it.
import { OPENING, QUESTIONS } from 'virtual:gallery-headings';
import { inflateSync } from 'fflate';
import { rulesText } from '../ui/format.ts';

export interface Heading {
  title?: string;
  a?: string;
  b?: string;
}

/** A longer link could inflate to more than a glance should read. */
const LINK = /^#v1\.([\w-]{1,16000})(?![\w-])/;

const textOr = (value: unknown): string | undefined => (typeof value === 'string' ? value.slice(0, 200) : undefined);

function sideName(side: string | { name?: unknown } | undefined): string | undefined {
  return textOr(typeof side === 'string' ? rulesText(side) : side?.name);
}

export function headingOf(fragment: string): Heading {
  if (fragment.length <= 1) {
    return { title: OPENING.title, a: sideName(OPENING.a), b: sideName(OPENING.b) };
  }
  try {
    const base64 = (LINK.exec(fragment)?.[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const deflated = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const { g, s, a, b } = JSON.parse(new TextDecoder().decode(inflateSync(deflated)));
    return { title: s?.name === undefined ? QUESTIONS.get(g?.[0]) : textOr(s.name), a: sideName(a), b: sideName(b) };
  } catch {
    return {};
  }
}
