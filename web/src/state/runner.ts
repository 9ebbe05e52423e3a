import { batch } from '@preact/signals';
import type { Comparison } from '../engine/comparison.ts';
import { type Doc, type Side, totalTicks } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { unwrap } from '../engine/module.ts';
import type { SideName } from '../engine/values.ts';
import { type LiveEngine, liveSideOf } from './live_side.ts';
import { state, write } from './writing.ts';

export interface Progress {
  /** Ticks, of both sides together. */
  done: number;
  total: number;
}

interface Listener {
  /** Called in the same batch in which `result` changes. */
  arrived(comparison: Comparison, asked: Doc): void;
  failed(error: unknown): void;
}

/** Keeps the last good comparison, and replaces it at once, from a worker, or when a live engine has answered. */
export class Runner {
  readonly result = state<Comparison | undefined>(undefined);
  /** The document that the result is of. The result's own has a live side's trace as a recording. */
  readonly answered = state<Doc | undefined>(undefined);
  /** The result is out of date for want of the live engine's trace. */
  readonly awaitsEngine = state(false);
  /** Set while a worker is running. */
  readonly progress = state<Progress | undefined>(undefined);
  readonly #engine: Engine;
  readonly #listener: Listener;
  readonly #live: LiveEngine | undefined;
  #subject: string | undefined;
  #pending: AbortController | undefined;

  constructor(engine: Engine, listener: Listener, live?: LiveEngine) {
    this.#live = live;
    this.#engine = engine;
    this.#listener = listener;
  }

  /** Throws, and changes nothing, if the document is bad. */
  run(doc: Doc, subject?: string): void {
    const name = liveSideOf(doc);
    const played = subject === undefined ? doc : { ...doc, subject };
    if (this.#live && name) {
      this.#runLive(doc, played, name, this.#live);
    } else {
      this.#compare(played, doc);
    }
    this.#subject = subject;
  }

  /** Runs the document again if the last run was about another body. */
  turnTo(doc: Doc, subject: string | undefined): void {
    if (subject !== this.#subject) {
      this.run(doc, subject);
    }
  }

  cancel(): void {
    this.#pending?.abort();
    this.#pending = undefined;
    write(this.progress, undefined);
    write(this.awaitsEngine, false);
  }

  clear(): void {
    this.cancel();
    this.#show(undefined);
  }

  #compare(doc: Doc, asked: Doc): void {
    const comparison = this.#engine.compare(doc);
    this.cancel();
    if (comparison === 'too long') {
      this.#runLong(doc, asked);
    } else {
      this.#show(comparison, asked);
    }
  }

  #runLive(asked: Doc, played: Doc, name: SideName, live: LiveEngine): void {
    unwrap(this.#engine.core.checkDocument(this.#engine.world(asked), asked));
    const life = new AbortController();
    const { rules } = asked[name] as Side;
    const answer = live.record(asked, rules, life.signal);
    this.cancel();
    this.#pending = life;
    write(this.awaitsEngine, true);
    // With no trace, A is shown alone. If the engine is A, nothing can be.
    const compare = (recording: Side['recording']): void => {
      if (!life.signal.aborted && (recording || name === 'b')) {
        this.#compare({ ...played, [name]: recording && { rules, recording } }, asked);
      }
    };
    if (answer instanceof Promise) {
      answer.then(compare).catch((error) => this.#listener.failed(error));
    } else {
      compare(answer);
    }
  }

  async #runLong(doc: Doc, asked: Doc): Promise<void> {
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
        this.#show(comparison, asked);
      }
    } catch (error) {
      if (this.#pending === life) {
        this.cancel();
        this.#listener.failed(error);
      }
    }
  }

  #show(comparison: Comparison | undefined, asked?: Doc): void {
    const previous = this.result.peek();
    batch(() => {
      write(this.result, comparison);
      write(this.answered, asked);
      if (comparison && asked) {
        this.#listener.arrived(comparison, asked);
      }
    });
    previous?.dispose();
  }
}
