import type { Doc } from './document.ts';
import type { Stall, TickEvent } from './events.ts';
import { type Core, type Given, type LoadedWorld, type Session, throttled, unwrap } from './module.ts';
import type { Summary } from './summary.ts';
import type { SideName } from './values.ts';

/** What the mover's eye sees through portals, in the scene's frame. */
export type Sight = Given<Session['sight']>;
/** A switch, constant or trait on which the sides differ, tried by itself. */
export type SwitchEffect = Given<Session['switchEffects']>[number];
export type JumpNeed = Given<Session['jumpNeed']>;
export type Skill = 'jump' | 'run';

const INDEX: Record<SideName, number> = { a: 0, b: 1 };

/** Both sides' runs of one document, held by the core. Every question is async, so that a worker can answer it. */
export class Inquiry {
  readonly #core: Core;
  readonly #session: Session;

  /** `goOn` hears how many ticks are done. If it answers false, this throws. */
  constructor(core: Core, world: LoadedWorld, doc: Doc, goOn: (ticks: number) => boolean) {
    this.#session = unwrap(core.startSession(world, doc, goOn, doc.subject ?? ''));
    this.#core = core;
  }

  summarize(): Summary {
    return unwrap(this.#core.summarize(this.#session));
  }

  /** Nothing if the side has no such tick, or is a recording that this build does not reproduce. */
  async events(side: SideName, tick: number): Promise<TickEvent[] | undefined> {
    return unwrap(this.#core.tickEvents(this.#session, INDEX[side], tick));
  }

  /** How far the foot centre is past the portal between two cells. Nothing if no portal joins them. */
  async pastPortal(side: SideName, tick: number, from: number, to: number): Promise<number | undefined> {
    return unwrap(this.#session.pastPortal(INDEX[side], tick, from, to));
  }

  /** The cells in which a side's mover is tested against an instance. */
  async registeredCells(side: SideName, instance: number): Promise<number[]> {
    return unwrap(this.#session.registeredCells(INDEX[side], instance));
  }

  async sight(side: SideName, tick: number): Promise<Sight> {
    return unwrap(this.#session.sight(INDEX[side], tick));
  }

  /** `report` hears now and then how many ticks are done, of how many. */
  async switchEffects(report?: (done: number, total: number) => void): Promise<SwitchEffect[]> {
    return unwrap(this.#session.switchEffects(throttled((done, total) => report?.(done, total))));
  }

  /** The least of a skill with which a side that this build plays lands the jump that is pressed on a tick. */
  async jumpNeed(side: SideName, skill: Skill, press: number): Promise<JumpNeed> {
    return unwrap(this.#session.jumpNeed(INDEX[side], skill, press));
  }

  async traceText(side: SideName): Promise<string> {
    return unwrap(this.#session.traceText(INDEX[side]));
  }

  async review(url: string): Promise<string> {
    return unwrap(this.#session.review(url));
  }

  /** Nothing unless the tick is part of a stall, or is tick 0 of a start that cannot be placed. */
  async stall(side: SideName, tick: number): Promise<Stall | undefined> {
    return unwrap(this.#session.stall(INDEX[side], tick));
  }

  free(): void {
    this.#session.delete();
  }
}
