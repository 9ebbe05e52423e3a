import { type ReadonlySignal, signal } from '@preact/signals';
import { type Doc, type Input, type Side, totalTicks } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { faultOfRow, inputLines, scenarioLine } from '../engine/engine_lines.ts';
import type { DrivenMover, LiveEngine, Trouble } from '../state/live_side.ts';
import { countText } from '../ui/format.ts';
import { Connection, type Played, type Script } from './connection.ts';
import { EngineMover } from './engine_mover.ts';

/** What verdicts and links call its trace. */
const TRACE_NAME = 'engine';
/** Its rows are kept as text. */
const MOST_TICKS = 200_000;
const TOO_LONG: Trouble = {
  kind: 'decline',
  cause: `was not asked, since the page sends it ${countText(MOST_TICKS)} ticks at most`,
  stderr: '',
};

class ServedEngine implements LiveEngine {
  readonly command: string;
  readonly slow: ReadonlySignal<boolean>;
  readonly trouble = signal<Trouble | undefined>(undefined);
  readonly #engine: Engine;
  readonly #connection: Connection;

  constructor(engine: Engine, secret: string, command: string) {
    this.command = command;
    this.#engine = engine;
    this.#connection = new Connection(secret, (row) => faultOfRow(engine, row));
    this.slow = this.#connection.slow;
    addEventListener('pagehide', () => this.restart());
  }

  record(doc: Doc, rules: string, signal: AbortSignal): Side['recording'] | Promise<Side['recording']> {
    if (totalTicks(doc.scenario) > MOST_TICKS) {
      return this.#recording({ rows: [], trouble: TOO_LONG });
    }
    const script = this.#script(doc, rules);
    const known = this.#connection.known(script);
    return known
      ? this.#recording(known)
      : this.#connection.play(script, signal).then((played) => this.#recording(played));
  }

  startMover(doc: Doc, rules: string, inputs: readonly Input[], appeared: () => void): DrivenMover {
    const script = this.#script({ ...doc, scenario: { ...doc.scenario, inputs: [...inputs] } }, rules);
    const play = async (signal: AbortSignal): Promise<Played | undefined> =>
      this.#noted(await this.#connection.play(script, signal));
    return new EngineMover(this.#engine, doc, rules, inputs, { script, play, appeared });
  }

  restart(): void {
    this.#connection.end(false);
    this.trouble.value = undefined;
  }

  stop(): void {
    this.#connection.end(true);
  }

  /** A place in the game is offered by name first, since a client has its own way to load one. */
  #script(doc: Doc, rules: string): Script & { inputs: string[] } {
    const inFull = (): string => scenarioLine(this.#engine, { ...doc, place: undefined }, rules);
    const inputs = inputLines(this.#engine, doc, rules);
    return { scenario: scenarioLine(this.#engine, doc, rules), otherwise: doc.place && inFull, inputs };
  }

  #noted(played: Played | undefined): Played | undefined {
    if (played) {
      this.trouble.value = played.trouble;
    }
    return played;
  }

  #recording(played: Played | undefined): Side['recording'] {
    const rows = this.#noted(played)?.rows ?? [];
    return rows.length > 0 ? { name: TRACE_NAME, text: rows.join('\n') } : undefined;
  }
}

/** Only the server can put this element in the page, so no link or file can ask for an engine. */
export function servedEngine(engine: Engine): LiveEngine | undefined {
  const offer = document.querySelector<HTMLMetaElement>('meta[name="footfall-engine"]');
  return offer ? new ServedEngine(engine, offer.content, offer.dataset.command ?? '') : undefined;
}
