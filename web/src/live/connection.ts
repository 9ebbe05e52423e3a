// This tab's engine, as the server offers it. wasm/npm/engine_bridge.ts is the other end.
import { signal } from '@preact/signals';
import type { Trouble } from '../state/live_side.ts';

/** What to play, as lines of the protocol. */
export interface Script {
  scenario: string;
  /** Sent in its place if the engine refuses it. */
  otherwise?: () => string;
  /** It may grow while the script waits for its turn. */
  inputs: readonly string[];
}

/** A row for the scenario and one for each input, or fewer and the reason. */
export interface Played {
  rows: readonly string[];
  trouble?: Trouble;
}

/** The engine's latest run. If there was trouble, the last line that was sent is the one that it came on. */
interface Run {
  scenario: string;
  inputs: string[];
  rows: string[];
  trouble?: Trouble;
}

/** A run that is no longer wanted is given up between one batch and the next. */
const LINES_AT_ONCE = 1000;
const SLOW_MILLISECONDS = 400;
const FORBIDDEN = 403;
const STOPPED: Trouble = { kind: 'stopped', cause: 'is stopped', stderr: '' };

const noRun = (): Run => ({ scenario: '', inputs: [], rows: [] });
const failed = (cause: string): Played => ({ rows: [], trouble: { kind: 'fault', cause, stderr: '' } });

function sharedLength(some: readonly string[], others: readonly string[]): number {
  const parting = some.findIndex((line, index) => line !== others[index]);
  return parting < 0 ? some.length : parting;
}

/** It remembers the engine's latest run, so that a script which only goes on from there costs only its new lines. */
export class Connection {
  readonly slow = signal(false);
  readonly #secret: string;
  readonly #faultOfRow: (row: string) => string | undefined;
  /** The server has a process for each of these. A restart takes a new one, so that no late answer is mistaken. */
  #tab = crypto.randomUUID();
  #run = noRun();
  #stopped = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(secret: string, faultOfRow: (row: string) => string | undefined) {
    this.#secret = secret;
    this.#faultOfRow = faultOfRow;
  }

  /** The answer, if that needs no word with the engine. */
  known({ scenario, inputs }: Script): Played | undefined {
    const run = this.#run;
    const shared = scenario === run.scenario ? sharedLength(inputs, run.inputs) : -1;
    const rows = run.rows.slice(0, shared + 1);
    const metAgain = shared === run.inputs.length ? run.trouble : undefined;
    const trouble = this.#stopped ? STOPPED : metAgain;
    return trouble || rows.length > inputs.length ? { rows, trouble } : undefined;
  }

  /** Scripts take turns. It gives nothing if the script is given up, or the engine is restarted meanwhile. */
  play(script: Script, signal: AbortSignal): Promise<Played | undefined> {
    const tab = this.#tab;
    const turn = this.#queue.then(async () => {
      const isWanted = (): boolean => !signal.aborted && tab === this.#tab;
      while (isWanted() && !this.known(script)) {
        await this.#goOn(script);
      }
      return isWanted() ? this.known(script) : undefined;
    });
    this.#queue = turn;
    return turn;
  }

  /** Ends the process. Unless it `staysStopped`, the next script starts another. What it has played stays until then. */
  end(staysStopped: boolean): void {
    this.#queue = this.#ask(0, []);
    this.#tab = crypto.randomUUID();
    this.#stopped = staysStopped;
    this.#run = staysStopped ? structuredClone(this.#run) : noRun();
  }

  /** Sends the next batch of the script's lines. */
  async #goOn({ scenario, otherwise, inputs }: Script): Promise<void> {
    const last = this.#run;
    if (last.scenario === scenario && sharedLength(inputs, last.inputs) === last.inputs.length) {
      const batch = inputs.slice(last.inputs.length, last.inputs.length + LINES_AT_ONCE);
      await this.#extend(last, batch);
      return;
    }
    const run: Run = { scenario, inputs: [], rows: [] };
    await this.#extend(run, [scenario], last);
    if (otherwise && run.trouble && run.trouble.kind !== 'fault' && this.#run === run) {
      run.trouble = undefined;
      await this.#extend(run, [otherwise()]);
    }
  }

  /** Sends `lines`, and makes `run` with their answers the latest, unless another than `replaced` is by then. */
  async #extend(run: Run, lines: string[], replaced = run): Promise<void> {
    const tick = run.rows.length;
    const timer = setTimeout(() => (this.slow.value = true), SLOW_MILLISECONDS);
    const { rows, trouble } = this.#checked(tick, await this.#ask(tick, lines));
    clearTimeout(timer);
    this.slow.value = false;
    run.rows.push(...rows);
    run.inputs.push(...(tick === 0 ? [] : lines.slice(0, rows.length + 1)));
    run.trouble = trouble;
    if (this.#run === replaced) {
      // With neither, the server has let the process go, and the run must begin again.
      this.#run = rows.length > 0 || trouble ? run : noRun();
    }
  }

  /** The server checks only `tick` and `pos`. */
  #checked(firstTick: number, played: Played): Played {
    for (const [index, row] of played.rows.entries()) {
      const fault = this.#faultOfRow(row);
      if (fault) {
        return {
          ...failed(`gave a bad row for tick ${firstTick + index}: ${fault}`),
          rows: played.rows.slice(0, index),
        };
      }
    }
    return played;
  }

  async #ask(tick: number, lines: string[]): Promise<Played> {
    try {
      const response = await fetch('/engine', {
        method: 'POST',
        headers: { 'x-footfall-secret': this.#secret },
        body: JSON.stringify({ tab: this.#tab, tick, lines }),
        // The request to end it must outlive a tab that is closing.
        keepalive: lines.length === 0,
      });
      if (response.status === FORBIDDEN) {
        return failed('is behind a server that has been started again, so reload the page');
      }
      return response.ok ? await response.json() : failed(`was not asked: ${await response.text()}`);
    } catch {
      return failed('cannot be reached. Start its server again, and reload the page');
    }
  }
}
