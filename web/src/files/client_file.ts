import type { Remote } from 'comlink';
import type { LinkedRows } from '../engine/document.ts';
import type { FileWork } from '../engine/file_work.ts';
import type { Numbered, Setting } from '../engine/imports.ts';
import type { Store } from '../state/store.ts';
import { numbered, type Reader } from './reader.ts';

/** Something that a client recorded, to be held up against the open world under side A's rules. */
export abstract class ClientFile {
  readonly name: string;
  /** If it came in a link, what that said of it. */
  readonly linked: LinkedRows | undefined;
  /** The title of its section in the panel. */
  abstract readonly section: 'Capture' | 'Cell log';
  protected readonly store: Store;
  /** What the progress bar calls the work, such as "Replaying". */
  protected abstract readonly verb: string;
  readonly #reader: Reader;
  readonly #file: Numbered;

  constructor(store: Store, reader: Reader, file: File, linked?: LinkedRows) {
    this.linked = linked;
    this.name = file.name;
    this.store = store;
    this.#reader = reader;
    this.#file = numbered(file);
  }

  /** The cells that it names, and whether any of it can be checked in the open world. Throws for a bad file. */
  abstract read(): Promise<{ cells: number[]; isCheckable: boolean }>;

  /** Makes a scene of the first part that can be checked. */
  abstract showFirst(): Promise<void>;

  abstract rowsToSend(): Promise<LinkedRows>;

  /** All that a link says of it but its rows and how they are shown. */
  protected get heading(): LinkedRows {
    return { name: this.name, text: '', result: this.linked?.result, left_out: this.linked?.left_out };
  }

  protected get setting(): Setting {
    const { world, a } = this.store.doc.peek();
    return { world, rules: a.rules };
  }

  protected ask<Answer>(question: (work: Remote<FileWork>, file: Numbered) => Promise<Answer>): Promise<Answer> {
    return this.#reader.ask(`${this.verb} ${this.name}`, (work) => question(work, this.#file));
  }
}
