// What a link cannot hold, kept from one page of a tab to the next: the undo steps, with their unfinished JSON and any
// geometry from the user's own game files, and a drive that is going on.
import type { Moment, Scenario } from '../engine/document.ts';
import { type History, startHistory } from '../state/history.ts';
import type { Step } from '../state/step.ts';
import { readSaved, writeSaved } from '../ui/saved.ts';

const SAVED_KEY = 'footfall.work/1';
/** A longer text, such as a world or a recording, is kept once however many steps share it. */
const SHORT_TEXT = 100;

/** What the page keeps with each entry of the browser's history. */
export interface Entry {
  step: number;
  visit: number;
  moment: Moment;
}

export interface Work {
  history: History<Step>;
  /** What was on screen, unless that was a link which had not opened. */
  shown?: Entry;
  drive?: { from?: Scenario };
}

interface Packed {
  json: string;
  texts: string[];
}

function packed(work: Work): Packed {
  const texts: string[] = [];
  const json = JSON.stringify(work, (_, value) => {
    if (typeof value !== 'string' || value.length <= SHORT_TEXT) {
      return value;
    }
    return { $text: texts.includes(value) ? texts.indexOf(value) : texts.push(value) - 1 };
  });
  return { json, texts };
}

/** If there is no room for all the undo steps, the present one is kept alone. */
export function saveWork(work: Work): void {
  if (!writeSaved('sessionStorage', SAVED_KEY, packed(work))) {
    writeSaved('sessionStorage', SAVED_KEY, packed({ ...work, history: startHistory(work.history.present) }));
  }
}

/** It is given once, so that a page which could not save is not followed by older work. */
export function takeWork(): Work | undefined {
  const saved = readSaved<Packed>('sessionStorage', SAVED_KEY);
  writeSaved('sessionStorage', SAVED_KEY, null);
  return saved && JSON.parse(saved.json, (_, value) => (value?.$text === undefined ? value : saved.texts[value.$text]));
}
