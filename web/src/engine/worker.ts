// Makes one long run and then answers questions about it, or reads files. Ending the worker cancels that, or frees it.
import { expose, proxy, transfer } from 'comlink';
import { type Summary, sidesOf } from './comparison.ts';
import type { Doc, Moment } from './document.ts';
import { type FileProgress, FileWork } from './file_work.ts';
import { type SentLink, sendLink } from './links.ts';
import { type LoadedWorld, loadCore, unwrap } from './module.ts';
import { Inquiry } from './session.ts';

const REPORT_MILLISECONDS = 100;

/** Hands its columns to the page, since a copy of hundreds of megabytes would stall it. */
class WorkerInquiry extends Inquiry {
  override summarize(): Summary {
    const summary = super.summarize();
    const tracks = sidesOf(summary).flatMap(([, { track }]) => [
      track.path,
      track.origins,
      track.cells,
      track.flags,
      track.speeds,
    ]);
    return transfer(
      summary,
      [summary.gaps, summary.levelGaps, ...tracks].map((column) => column.buffer),
    );
  }
}

async function run(doc: Doc, report: (ticks: number) => void): Promise<Inquiry> {
  const core = await loadCore();
  let reportedAt = 0;
  const goOn = (ticks: number): boolean => {
    if (performance.now() - reportedAt > REPORT_MILLISECONDS) {
      reportedAt = performance.now();
      report(ticks);
    }
    return true;
  };
  return proxy(new WorkerInquiry(core, unwrap<LoadedWorld>(core.loadWorld(doc.world, '')), doc, goOn));
}

async function readFiles(report: (progress: FileProgress) => void): Promise<FileWork> {
  return proxy(new FileWork(await loadCore(), report));
}

async function send(doc: Doc, moment: Moment): Promise<SentLink> {
  const core = await loadCore();
  return sendLink(core, unwrap<LoadedWorld>(core.loadWorld(doc.world, '')), doc, moment);
}

const jobs = { run, send, readFiles };

export type WorkerJobs = typeof jobs;

expose(jobs);
