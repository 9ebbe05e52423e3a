// What the panel's sections share.
import type { ComponentChildren, JSX } from 'preact';
import type { Note, SkippedLine } from '../engine/imports.ts';
import { Alert, IconButton } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';

const NOTE_TITLES = { warning: 'Warnings', missing: 'Missing', derived: 'Derived' };
const MOST_SKIPPED_SHOWN = 20;

interface SectionProps {
  title: string;
  /** A file's name, or a count. */
  source?: string;
  onClose?: () => void;
  children: ComponentChildren;
}

export function Section({ title, source, onClose, children }: SectionProps): JSX.Element {
  return (
    <section class="files-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span class="caption" title={source}>
          {source}
        </span>
        {onClose && <IconButton icon="close" label={`Close the ${title.toLowerCase()}`} onClick={onClose} />}
      </header>
      {children}
    </section>
  );
}

/** Ids are set in the typeface that they have elsewhere. */
function WithIds({ text }: { text: string }): JSX.Element {
  return <>{text.split(/(0x[0-9A-F]+)/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function Notes({ notes }: { notes: Note[] }): JSX.Element {
  return (
    <>
      {Object.entries(NOTE_TITLES).map(([kind, title]) => {
        const texts = notes.filter((note) => note.kind === kind).map(({ text }) => text);
        return texts.length === 0 ? null : (
          <div key={kind} class="files-notes">
            <h4>{kind === 'warning' ? <Alert>{title}</Alert> : title}</h4>
            <ul>
              {texts.map((text) => (
                <li key={text}>
                  <WithIds text={text} />
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}

export function Skipped({ skipped }: { skipped: SkippedLine[] }): JSX.Element | null {
  return skipped.length === 0 ? null : (
    <details class="caption">
      <summary>{plural(skipped.length, 'line')} skipped</summary>
      <ul>
        {skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ line, cause }, index) => (
          <li key={index}>
            Line {line}: {cause}.
          </li>
        ))}
      </ul>
    </details>
  );
}
