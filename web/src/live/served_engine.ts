import { type ReadonlySignal, signal } from '@preact/signals';
import { type BodyEvent, type Doc, type Input, type Side, totalTicks } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { faultOfRow, inputLines, scenarioLine } from '../engine/engine_lines.ts';
import type { DrivenMover, LiveEngine, Trouble } from '../state/live_side.ts';
import { countText } from '../ui/format.ts';
import { Connection, type Played, type Script } from './connection.ts';
import { EngineMover } from './engine_mover.ts';

/** What verdicts and links call its trace. */
const TRACE_NAME = 'engine';
/** Its rows are kept as text, and each body takes as much of that as the mover. */
const MOST_TICKS = 200_000;
const MOST_BODY_TICKS = 1_000_000;

function tooLong({ scenario }: Doc): Trouble | undefined {
  const most = Math.min(MOST_TICKS, Math.floor(MOST_BODY_TICKS / (1 + (scenario.bodies?.length ?? 0))));
  const ticks = `${countText(most)} ticks at most${most < MOST_TICKS ? ' with this many bodies' : ''}`;
  return totalTicks(scenario) > most
    ? { kind: 'decline', cause: `was not asked, since the page sends it ${ticks}`, stderr: '' }
    : undefined;
}

class ServedEngine implements LiveEngine {
  readonly command: string;
  readonly slow: ReadonlySignal<boolean>;
  readonly trouble = signal<Trouble | undefined>(undefined);
  readonly lacksBodies = signal(false);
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
    const trouble = tooLong(doc);
    if (trouble) {
      return this.#recording(doc, { rows: [], trouble });
    }
    const script = { ...this.#opening(doc, rules), inputs: inputLines(this.#engine, doc, rules) };
    const known = this.#connection.known(script);
    return known
      ? this.#recording(doc, known)
      : this.#connection.play(script, signal).then((played) => this.#recording(doc, played));
  }

  startMover(doc: Doc, rules: string, inputs: readonly Input[], appeared: () => void): DrivenMover {
    let driven = { ...doc, scenario: { ...doc.scenario, inputs: [...inputs] } };
    const script = { ...this.#opening(driven, rules), inputs: inputLines(this.#engine, driven, rules) };
    const addEvent = (event: BodyEvent): void => {
      driven = { ...driven, scenario: { ...driven.scenario, events: [...(driven.scenario.events ?? []), event] } };
      Object.assign(script, this.#opening(driven, rules));
    };
    const play = async (signal: AbortSignal): Promise<Played | undefined> =>
      this.#noted(doc, await this.#connection.play(script, signal));
    return new EngineMover(this.#engine, doc, rules, inputs, { script, addEvent, play, appeared });
  }

  restart(): void {
    this.#connection.end(false);
    this.trouble.value = undefined;
    this.lacksBodies.value = false;
  }

  stop(): void {
    this.#connection.end(true);
  }

  /** A place in the game is offered by name first, since a client has its own way to load one. */
  #opening(doc: Doc, rules: string): Omit<Script, 'inputs'> {
    const inFull = (): string => scenarioLine(this.#engine, { ...doc, place: undefined }, rules);
    return { scenario: scenarioLine(this.#engine, doc, rules), otherwise: doc.place && inFull };
  }

  #noted({ scenario }: Doc, played: Played | undefined): Played | undefined {
    if (played) {
      this.trouble.value = played.trouble;
      this.lacksBodies.value = Boolean(scenario.bodies?.length) && played.rows.at(-1)?.includes('"bodies"') === false;
    }
    return played;
  }

  #recording(doc: Doc, played: Played | undefined): Side['recording'] {
    const rows = this.#noted(doc, played)?.rows ?? [];
    return rows.length > 0 ? { name: TRACE_NAME, text: rows.join('\n') } : undefined;
  }
}

/** Only the server can put this element in the page, so no link or file can ask for an engine. */
export function servedEngine(engine: Engine): LiveEngine | undefined {
  const offer = document.querySelector<HTMLMetaElement>('meta[name="footfall-engine"]');
  return offer ? new ServedEngine(engine, offer.content, offer.dataset.command ?? '') : undefined;
}
