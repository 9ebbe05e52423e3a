import { proxy, type Remote, wrap } from 'comlink';
import type { Doc, Moment } from './document.ts';
import type { FileProgress, FileWork } from './file_work.ts';
import type { SentLink } from './links.ts';
import type { Inquiry } from './session.ts';
import type { WorkerJobs } from './worker.ts';
import RunWorker from './worker.ts?worker&inline';

/** Gives a job to a worker of its own, which lives until `end` aborts. The promise then never settles. */
export function inWorker<Done>(end: AbortSignal, job: (jobs: Remote<WorkerJobs>) => Promise<Done>): Promise<Done> {
  end.throwIfAborted();
  const worker = new RunWorker();
  end.addEventListener('abort', () => worker.terminate());
  const crashed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => reject(new Error(`The run stopped: ${event.message}`)));
  });
  return Promise.race([job(wrap<WorkerJobs>(worker)), crashed]);
}

export function runInWorker(doc: Doc, end: AbortSignal, report: (ticks: number) => void): Promise<Remote<Inquiry>> {
  return inWorker(end, (jobs) => jobs.run(doc, proxy(report)));
}

export function sendInWorker(doc: Doc, moment: Moment): Promise<SentLink> {
  const life = new AbortController();
  return inWorker(life.signal, (jobs) => jobs.send(doc, moment)).finally(() => life.abort());
}

export function startFileWork(end: AbortSignal, report: (progress: FileProgress) => void): Promise<Remote<FileWork>> {
  return inWorker(end, (jobs) => jobs.readFiles(proxy(report)));
}
