import { batch } from '@preact/signals';
import type { Comparison } from '../engine/comparison.ts';
import { type Doc, totalTicks } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { state, write } from './writing.ts';

export interface Progress {
  /** Ticks, of both sides together. */
  done: number;
  total: number;
}

interface Listener {
  /** Called in the same batch in which `result` changes. */
  arrived(comparison: Comparison): void;
  failed(error: unknown): void;
}

/** Keeps the last good comparison, and replaces it at once or from a worker. */
export class Runner {
  readonly result = state<Comparison | undefined>(undefined);
  /** Set while a worker is running. */
  readonly progress = state<Progress | undefined>(undefined);
  readonly #engine: Engine;
  readonly #listener: Listener;
  #pending: AbortController | undefined;

  constructor(engine: Engine, listener: Listener) {
    this.#engine = engine;
    this.#listener = listener;
  }

  /** Throws, and changes nothing, if the document is bad. */
  run(doc: Doc): void {
    const comparison = this.#engine.compare(doc);
    this.cancel();
    if (comparison === 'too long') {
      this.#runLong(doc);
    } else {
      this.#show(comparison);
    }
  }

  cancel(): void {
    this.#pending?.abort();
    this.#pending = undefined;
    write(this.progress, undefined);
  }

  clear(): void {
    this.cancel();
    this.#show(undefined);
  }

  async #runLong(doc: Doc): Promise<void> {
    const life = new AbortController();
    const total = totalTicks(doc.scenario) * (doc.b ? 2 : 1);
    this.#pending = life;
    write(this.progress, { done: 0, total });
    const report = (done: number): void => {
      if (this.#pending === life) {
        write(this.progress, { done, total });
      }
    };
    try {
      const comparison = await this.#engine.compareInWorker(doc, life, report);
      if (this.#pending === life) {
        this.#pending = undefined;
        write(this.progress, undefined);
        this.#show(comparison);
      }
    } catch (error) {
      if (this.#pending === life) {
        this.cancel();
        this.#listener.failed(error);
      }
    }
  }

  #show(comparison: Comparison | undefined): void {
    const previous = this.result.peek();
    batch(() => {
      write(this.result, comparison);
      if (comparison) {
        this.#listener.arrived(comparison);
      }
    });
    previous?.dispose();
  }
}
