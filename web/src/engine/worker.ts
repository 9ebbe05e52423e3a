// Makes one long run and then answers questions about it, or reads files. Ending the worker cancels that, or frees it.
import { expose, type ProxyMarked, proxy, transfer } from 'comlink';
import { type Summary, sidesOf } from './comparison.ts';
import type { Doc, Moment } from './document.ts';
import { type FileProgress, FileWork } from './file_work.ts';
import { type SentLink, sendLink } from './links.ts';
import { loadCore, throttled, unwrap } from './module.ts';
import { Inquiry } from './session.ts';
import type { TrapReport } from './traps.ts';

/** Hands its columns to the page, since a copy of hundreds of megabytes would stall it. */
class WorkerInquiry extends Inquiry {
  override summarize(): Summary {
    const summary = super.summarize();
    const columns = [summary, ...sidesOf(summary).map(([, run]) => run.track)].flatMap(Object.values);
    const buffers = columns.filter(ArrayBuffer.isView).map((column) => column.buffer);
    return transfer(summary, buffers);
  }
}

async function run(doc: Doc, report: (ticks: number) => void): Promise<Inquiry & ProxyMarked> {
  const core = await loadCore();
  const tell = throttled(report);
  const goOn = (ticks: number): boolean => {
    tell(ticks);
    return true;
  };
  return proxy(new WorkerInquiry(core, unwrap(core.loadWorld(doc.world, '')), doc, goOn));
}

async function readFiles(report: (progress: FileProgress) => void): Promise<FileWork & ProxyMarked> {
  return proxy(new FileWork(await loadCore(), report));
}

async function send(doc: Doc, moment: Moment): Promise<SentLink> {
  const core = await loadCore();
  return sendLink(core, unwrap(core.loadWorld(doc.world, '')), doc, moment);
}

async function findTraps(
  doc: Doc,
  location: string,
  report: (done: number, total: number) => void,
): Promise<TrapReport> {
  const core = await loadCore();
  return unwrap(core.trapsNear(unwrap(core.loadWorld(doc.world, '')), doc, location, throttled(report)));
}

const jobs = { run, send, findTraps, readFiles };

export type WorkerJobs = typeof jobs;

expose(jobs);
