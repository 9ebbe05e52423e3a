import { proxy, wrap } from 'comlink';
import type { Summary } from './comparison.ts';
import type { Doc } from './document.ts';
import type { Inquiry } from './session.ts';
import type { RunInWorker } from './worker.ts';
import RunWorker from './worker.ts?worker&inline';

export interface LongRun {
  summary: Summary;
  inquiry: Inquiry;
}

/** Runs a document in a worker of its own, which lives until `end` aborts. The promise then never settles. */
export async function runInWorker(doc: Doc, end: AbortSignal, report: (ticks: number) => void): Promise<LongRun> {
  end.throwIfAborted();
  const worker = new RunWorker();
  end.addEventListener('abort', () => worker.terminate());
  const crashed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => reject(new Error(`The run stopped: ${event.message}`)));
  });
  // The proxy has the same methods. Only `summarize` differs, by being async, and the page never calls it again.
  const inquiry = (await Promise.race([wrap<RunInWorker>(worker)(doc, proxy(report)), crashed])) as Inquiry;
  return { summary: await inquiry.summarize(), inquiry };
}
