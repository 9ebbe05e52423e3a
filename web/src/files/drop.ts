import { InputError, messageOf } from '../engine/module.ts';
import type { FileKind } from '../engine/own_files.ts';

/** In the order in which they are listed. A file that is `waiting` for another takes part in the next drop too. */
export const OUTCOMES = ['refused', 'waiting', 'opened', 'unused'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Action {
  label: string;
  run: () => unknown;
}

/** What became of one file, or why nothing did. */
export interface Line {
  file: File;
  outcome: Outcome;
  text: string;
  action?: Action;
}

/** Files that came together, on their way to a line each. */
export class Drop {
  readonly #kinds = new Map<File, FileKind | undefined>();
  readonly #lines = new Map<File, Line>();
  readonly #reopen: (files: File[]) => unknown;

  /** `reopen` opens some of the files later, as a drop of their own. */
  constructor(reopen: (files: File[]) => unknown) {
    this.#reopen = reopen;
  }

  add(file: File, kind?: FileKind): void {
    this.#kinds.set(file, kind);
  }

  /** Those of some kinds, in the order in which they came. */
  all(...kinds: FileKind[]): File[] {
    return [...this.#kinds].flatMap(([file, kind]) => (kind && kinds.includes(kind) ? [file] : []));
  }

  /** Those of them that have no line yet. */
  pending(...kinds: FileKind[]): File[] {
    return this.all(...kinds).filter((file) => !this.#lines.has(file));
  }

  having(outcome: Outcome, ...kinds: FileKind[]): File[] {
    return this.all(...kinds).filter((file) => this.#lines.get(file)?.outcome === outcome);
  }

  say(file: File, outcome: Outcome, text: string, action?: Action): void {
    this.#lines.set(file, { file, outcome, text, action });
  }

  sayOfEach(files: File[], outcome: Outcome, text: string): void {
    for (const file of files) {
      this.say(file, outcome, text);
    }
  }

  /** For a sound file whose place another has taken. `needs` are the files that it cannot open without. */
  passOver(file: File, what: string, taken: File, needs: File[] = []): void {
    const text = `not opened, since only one ${what} can be, and that is ${taken.name}`;
    this.say(file, 'unused', text, { label: 'Open it instead', run: () => this.#reopen([file, ...needs]) });
  }

  /** A line begins with its file's name, so the message need not. */
  refuse(file: File, error: unknown, outcome: Outcome = 'refused'): void {
    const [message, prefix] = [messageOf(error), `${file.name}: `];
    this.say(file, outcome, message.startsWith(prefix) ? message.slice(prefix.length) : message);
  }

  /** What `work` gives, or else nothing, with its error as the file's line. */
  async attempt<Value>(file: File, work: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.refuse(file, error);
      return undefined;
    }
  }

  /** The files of a kind that `work` read together. A bad one is left out, and the rest are tried again. */
  async attemptAll(kind: FileKind, work: (files: File[]) => Promise<void>): Promise<File[]> {
    for (let files = this.pending(kind); files.length > 0; files = this.pending(kind)) {
      try {
        await work(files);
        return files;
      } catch (error) {
        const culprit = files.findLast(({ name }) => error instanceof InputError && error.file === name);
        for (const file of culprit ? [culprit] : files) {
          this.refuse(file, error);
        }
      }
    }
    return [];
  }

  /** A line for every file. One that the work never came to is refused with `why`. */
  close(why: string): Line[] {
    return [...this.#kinds.keys()].map((file) => this.#lines.get(file) ?? { file, outcome: 'refused', text: why });
  }
}
