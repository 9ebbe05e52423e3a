import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { FileProgress, FileWork } from '../engine/file_work.ts';
import type { Numbered } from '../engine/imports.ts';
import { fetched } from '../engine/module.ts';

export interface Job {
  /** What is being done, such as "Reading capture.jsonl". */
  label: string;
  progress?: FileProgress;
}

let lastId = 0;

export function numbered<Content>(content: Content): Numbered<Content> {
  return { id: ++lastId, content };
}

/** Has a worker read files, so that the page stays usable and any job can be cancelled. */
export class Reader {
  /** The jobs that have not finished. The first is running. */
  readonly jobs = signal<readonly Job[]>([]);
  #life = new AbortController();
  #work: Promise<Remote<FileWork>> | undefined;

  /** If the job is cancelled the promise never settles, so whatever was to follow does not happen. */
  async ask<Answer>(label: string, question: (work: Remote<FileWork>) => Promise<Answer>): Promise<Answer> {
    this.#work ??= this.#start();
    const { signal: life } = this.#life;
    this.jobs.value = [...this.jobs.peek(), { label }];
    try {
      return await question(await this.#work);
    } finally {
      if (!life.aborted) {
        this.jobs.value = this.jobs.peek().slice(1);
      }
    }
  }

  /** True once `work` is done, or false as soon as the user cancels. */
  finishes(work: Promise<unknown>): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#life.signal.addEventListener('abort', () => resolve(false));
      work.then(() => resolve(true), reject);
    });
  }

  cancel(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.#work = undefined;
    this.jobs.value = [];
  }

  async #start(): Promise<Remote<FileWork>> {
    const { signal: life } = this.#life;
    const { startFileWork } = await fetched(import('../engine/long_run.ts'));
    return startFileWork(life, (progress) => {
      const [running, ...waiting] = this.jobs.peek();
      if (running && !life.aborted) {
        this.jobs.value = [{ ...running, progress }, ...waiting];
      }
    });
  }
}
