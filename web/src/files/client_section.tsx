// What the sections of a capture and a log share: no figure is shown but those of the present world and settings.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LinkButton, Warning } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { accountOf } from './account.ts';
import type { ClientFile } from './client_file.ts';
import { deskOf } from './desk.ts';
import { Section } from './section.tsx';

export interface Checked<Answer> {
  /** While a new one is on its way, the last. */
  answer?: Answer;
  /** Set if the work for the present settings was cancelled. */
  retry?: () => void;
}

/** The answer to `ask` in the open world. It is asked again when the world, the rules or `settings` change. */
export function useChecked<Answer>(ask: () => Promise<Answer>, settings: unknown[]): Checked<Answer> {
  const store = useStore();
  const { reader, worldName } = deskOf(store);
  const { world, a } = store.doc.value;
  const hasWorld = worldName.value !== undefined;
  const inputs = [world, a.rules, hasWorld, ...settings];
  const [held, setHeld] = useState<{ answer: Answer; inputs: unknown[] }>();
  const [cancelled, setCancelled] = useState(false);
  const [tries, setTries] = useState(0);
  const isFresh = held?.inputs.every((input, index) => input === inputs[index]);
  useLayoutEffect(() => {
    let current = true;
    setCancelled(false);
    if (hasWorld && !isFresh) {
      store.attempt(async () => {
        const finished = await reader.finishes(ask().then((answer) => current && setHeld({ answer, inputs })));
        if (current) {
          setCancelled(!finished);
        }
      });
    }
    return () => {
      current = false;
    };
  }, [...inputs, tries]);
  if (cancelled && !isFresh) {
    return { retry: () => setTries(tries + 1) };
  }
  return { answer: hasWorld ? held?.answer : undefined };
}

interface ClientSectionProps {
  file: ClientFile;
  /** What the file is made of: "record" or "row". */
  part: string;
  /** What this build makes of it, in the words that a link keeps. */
  result?: string;
  retry?: () => void;
  children: ComponentChildren;
}

export function ClientSection({ file, part, result, retry, children }: ClientSectionProps): JSX.Element {
  const store = useStore();
  const desk = deskOf(store);
  const world = desk.worldName.value;
  const { result: authors = result, left_out: leftOut = 0 } = file.linked ?? {};
  const takeOpenWorld = (): void => {
    desk.nameWorld(store.doc.peek());
    accountOf(store).forget(file.name);
    store.attempt(() => file.showFirst());
  };
  return (
    <Section title={file.section} source={file.name} onClose={() => desk.close(file)}>
      {world === undefined && (
        <p>
          No {part} can be checked without the world that it was made in, and the gallery’s worlds are invented. Drop
          its cells’ dumps, its world file or the game’s files.{' '}
          <LinkButton onClick={takeOpenWorld}>Use the gallery’s world anyway</LinkButton>
        </p>
      )}
      {world !== undefined && !retry && <p class="caption">Checked in {world}.</p>}
      {retry && (
        <p role="status">
          The check was cancelled. <LinkButton onClick={retry}>Check again</LinkButton>
        </p>
      )}
      {result !== undefined && authors !== result && (
        <Warning>
          {leftOut > 0
            ? `The link had no room for ${plural(leftOut, part)}. Of the whole file, its`
            : 'This came in a link, and its'}{' '}
          author was told: {authors}
        </Warning>
      )}
      {children}
    </Section>
  );
}
