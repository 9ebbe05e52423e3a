import type { BodyEvent, Doc, Input } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { inputLine, stateOfRow } from '../engine/engine_lines.ts';
import { type Controls, LiveMover } from '../engine/live_mover.ts';
import type { DrivenMover } from '../state/live_side.ts';
import type { Played, Script } from './connection.ts';

/** An engine that falls this far behind holds the clock up, so that the controls never lag by more. */
const MOST_TICKS_AHEAD = 8;
/** An engine's mover is said not to move once the core's has moved on this many ticks. */
const TICKS_TO_MOVE = 10;

export interface Feed {
  /** The drive so far. The mover adds to its inputs. */
  script: Script & { inputs: string[] };
  /** Rewrites the script's scenario, so that the engine plays the drive again with this event in it. */
  addEvent(event: BodyEvent): void;
  play(signal: AbortSignal): Promise<Played | undefined>;
  appeared(): void;
}

/**
 * A mover whose states are a live engine's rows. A tick is played once its row is there, which as a rule is one tick
 * after it was asked for. The core's own mover underneath keeps the list of inputs.
 */
export class EngineMover extends LiveMover implements DrivenMover {
  readonly #engine: Engine;
  readonly #dt: number;
  readonly #keyed: boolean;
  readonly #feed: Feed;
  readonly #life = new AbortController();
  /** Asked for, and not yet played. */
  readonly #ahead: Controls[] = [];
  #played: Played = { rows: [] };
  #tick: number;
  /** Ticks on which the core's mover moved. There is no count once the engine's has. */
  #missedMoves: number | undefined = 0;

  constructor(engine: Engine, doc: Doc, rules: string, inputs: readonly Input[], feed: Feed) {
    super(engine, doc, rules, inputs);
    this.#engine = engine;
    this.#dt = doc.scenario.dt;
    this.#keyed = doc.scenario.character !== undefined;
    this.#feed = feed;
    this.#tick = feed.script.inputs.length;
    this.#fetch();
  }

  get absent(): boolean {
    return this.#tick >= this.#played.rows.length;
  }

  get behind(): boolean {
    return this.#ahead.length >= MOST_TICKS_AHEAD;
  }

  get unmoved(): boolean {
    return !this.absent && (this.#missedMoves ?? 0) >= TICKS_TO_MOVE;
  }

  exchange(controls: Controls): Controls[] {
    const { rows, trouble } = this.#played;
    const due = this.#ahead.splice(0, trouble ? Infinity : rows.length - 1 - this.#tick);
    if (!this.behind) {
      this.#ahead.push(controls);
      this.#feed.script.inputs.push(inputLine(this.#engine, controls, this.#keyed));
      this.#fetch();
    }
    return due;
  }

  override addEvent(event: BodyEvent): void {
    super.addEvent(event);
    this.#feed.addEvent(event);
    // Any rows from its tick on were played without it.
    this.#played = { ...this.#played, rows: this.#played.rows.slice(0, event.tick) };
    this.#fetch();
  }

  override advance(controls: Controls): void {
    const last = this.state;
    super.advance(controls);
    const coreMoved = this.state.speed > 0;
    this.#tick++;
    this.state = this.absent ? last : stateOfRow(this.#engine, this.#played.rows[this.#tick], last, this.#dt);
    if (this.#missedMoves !== undefined) {
      this.#missedMoves = this.state.speed > 0 ? undefined : this.#missedMoves + Number(coreMoved);
    }
  }

  override free(): void {
    this.#life.abort();
    super.free();
  }

  async #fetch(): Promise<void> {
    const played = await this.#feed.play(this.#life.signal);
    const wasAbsent = this.absent;
    this.#played = played ?? this.#played;
    if (wasAbsent && !this.absent) {
      const { rows } = this.#played;
      this.before = stateOfRow(this.#engine, rows[Math.max(this.#tick - 1, 0)], this.state, this.#dt);
      this.state = stateOfRow(this.#engine, rows[this.#tick], this.before, this.#dt);
      this.#feed.appeared();
    }
  }
}
