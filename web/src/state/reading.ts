import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { WorkerJobs } from '../engine/worker.ts';

/** The one large file or link that a worker is reading. */
export class Reading {
  /** Its name, for as long as it is being read. */
  readonly what = signal<string | undefined>(undefined);
  #life = new AbortController();

  /** If it is cancelled, or another is started, the promise never settles. */
  start<Read>(what: string, job: (jobs: Remote<WorkerJobs>) => Promise<Read>): Promise<Read> {
    this.cancel();
    this.what.value = what;
    const { signal: life } = this.#life;
    const work = import('../engine/long_run.ts').then(({ inWorker }) => inWorker(life, job));
    return new Promise((resolve) => {
      const settle = (): void => {
        if (!life.aborted) {
          this.cancel();
          resolve(work);
        }
      };
      work.then(settle, settle);
    });
  }

  /** Ends the worker, which also gives its memory back. */
  cancel(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.what.value = undefined;
  }
}
