import type { Comparison, Slope, Summary } from './comparison.ts';
import { filmOf, hasCrowd, troupeOf } from './crowd.ts';
import { type Doc, type Opened, type TextFile, totalTicks } from './document.ts';
import { type Core, fetched, type Given, type LoadedWorld, loadCore, unwrap } from './module.ts';
import type { RuleTable } from './rules.ts';
import type { Scenery } from './scenery.ts';
import { Inquiry, type JumpNeed, type Skill, type SwitchEffect } from './session.ts';
import type { SideName } from './values.ts';

export type SlopeSpeed = Given<Core['slopeSpeeds']>[number];

export interface SwitchProgress {
  task: 'sides' | 'switches';
  /** Ticks. */
  done?: number;
  total?: number;
}

/** A run that takes longer than this is given up, and made again in a worker. */
const PATIENCE_MILLISECONDS = 40;
/** A short run gets longer, so that one stumble does not start a worker. It also tries its switches without one. */
const SHORT_RUN_TICKS = 1000;
const GRACE_MILLISECONDS = 160;
/** Meshing this many holds the page up for a second or two. */
const MOST_TRIANGLES = 100_000;

/** The core on the page's own thread. It holds one world, the last that was asked for. */
export class Engine {
  readonly core: Core;
  readonly rules: RuleTable;
  #loaded: { text: string; world: LoadedWorld; sceneries: Map<string, Scenery> } | undefined;

  constructor(core: Core) {
    this.core = core;
    this.rules = unwrap(core.ruleTable());
  }

  static async load(): Promise<Engine> {
    return new Engine(await loadCore());
  }

  /** Valid until another world is asked for. To keep it longer, `clone()` it, and `delete()` the clone. */
  world({ world: text }: Pick<Doc, 'world'>, file = ''): LoadedWorld {
    if (this.#loaded?.text !== text) {
      const world = unwrap(this.core.loadWorld(text, file));
      this.#loaded?.world.delete();
      this.#loaded = { text, world, sceneries: new Map() };
    }
    return this.#loaded.world;
  }

  /** The same object for as long as the world and the frame's landblock stay the same. */
  scenery(doc: Pick<Doc, 'world' | 'a' | 'place'>, frame: number): Scenery {
    const world = this.world(doc);
    const { registration, arithmetic } = this.ruleValues(doc.a.rules);
    const key = `${frame >>> 16} ${registration} ${arithmetic}`;
    // A place in the game is drawn whole: the user chose its landblocks, and may drive to any of them.
    const most = doc.place ? Infinity : MOST_TRIANGLES;
    const scenery = this.#loaded?.sceneries.get(key) ?? unwrap(this.core.scenery(world, doc.a.rules, frame, most));
    this.#loaded?.sceneries.set(key, scenery);
    return scenery;
  }

  /** Runs both sides now, unless that takes too long. Throws an InputError for a bad document. */
  compare(doc: Doc, patience = PATIENCE_MILLISECONDS): Comparison | 'too long' {
    const world = this.world(doc);
    const deadline = performance.now() + patience;
    let late = false;
    let inquiry: Inquiry;
    try {
      inquiry = new Inquiry(this.core, world, doc, (ticks) => {
        late = performance.now() > deadline + (ticks <= SHORT_RUN_TICKS ? GRACE_MILLISECONDS : 0);
        return !late;
      });
    } catch (error) {
      if (late) {
        return 'too long';
      }
      throw error;
    }
    return this.#comparison(doc, inquiry.summarize(), { inquiry, long: false, dispose: () => inquiry.free() });
  }

  /** Aborting `life` cancels the run, as disposing of the comparison does later. */
  async compareInWorker(doc: Doc, life: AbortController, report: (ticks: number) => void): Promise<Comparison> {
    const { runInWorker } = await fetched(import('./long_run.ts'));
    const inquiry = await runInWorker(doc, life.signal, report);
    return this.#comparison(doc, await inquiry.summarize(), { inquiry, long: true, dispose: () => life.abort() });
  }

  /** A long comparison is run again in a worker that `life` can end. `report` hears how far that has got. */
  async switchEffects(
    comparison: Comparison,
    life: AbortController,
    report: (progress: SwitchProgress) => void,
  ): Promise<SwitchEffect[]> {
    if (!comparison.long && comparison.lastTick <= SHORT_RUN_TICKS) {
      return comparison.inquiry.switchEffects();
    }
    const total = 2 * totalTicks(comparison.doc.scenario);
    const copy = await this.compareInWorker(comparison.doc, life, (done) => report({ task: 'sides', done, total }));
    report({ task: 'switches' });
    const { proxy } = await import('comlink');
    const count = proxy((done: number, total: number) => report({ task: 'switches', done, total }));
    return copy.inquiry.switchEffects(count).finally(copy.dispose);
  }

  /** This takes up to a thousand runs, so they are made in a worker that `life` can end. */
  async jumpNeed(doc: Doc, life: AbortController, side: SideName, skill: Skill, press: number): Promise<JumpNeed> {
    const { runInWorker } = await fetched(import('./long_run.ts'));
    const inquiry = await runInWorker(doc, life.signal, () => undefined);
    return inquiry.jumpNeed(side, skill, press);
  }

  #comparison(doc: Doc, summary: Summary, home: Pick<Comparison, 'inquiry' | 'long' | 'dispose'>): Comparison {
    const scenery = this.scenery(doc, summary.frame);
    const [a, b] = summary.crowdTracks.map((track) => track && filmOf(track, Number(doc.scenario.start.cell)));
    const crowd = hasCrowd(doc.scenario) ? { ...troupeOf(this.core, this.world(doc), doc), a, b } : undefined;
    const lastTick = Math.max(summary.a.track.rows, summary.b?.track.rows ?? 0, 1) - 1;
    return { ...summary, ...home, doc, scenery, crowd, lastTick };
  }

  /** With no id, the opening scene. */
  galleryEntry(id = ''): Opened {
    return unwrap(this.core.openGalleryEntry(id));
  }

  /**
   * A scenario file as a document with one side. `findWorld` is asked for a world that the file names by a path.
   * `readings` gains lines that say how its pasted locations were read.
   */
  openScenario(
    { name, text }: TextFile,
    findWorld: (path: string) => TextFile | undefined = () => undefined,
    readings: string[] = [],
  ): Doc {
    return unwrap(this.core.openScenario(text, name, findWorld, (line) => void readings.push(line)));
  }

  /** A scenario file that holds its world, with side A's rules. */
  scenarioText(doc: Doc): string {
    return unwrap(this.core.scenarioText(this.world(doc), doc, undefined));
  }

  /** The same with a side's rules, character and mover written in, so that the file plays as that side does. */
  sideScenarioText(doc: Doc, rules: string): string {
    return unwrap(this.core.scenarioText(this.world(doc), doc, rules));
  }

  /** The value with which a side plays the document, for each trait that its scenario has a use for. */
  traitValues(doc: Doc, rules: string): Record<string, string | undefined> {
    return unwrap(this.core.traitValues(this.world(doc), doc, rules));
  }

  /** Sets a trait, or gives it back to the scenario if that has this value. Throws if the mover would be bad. */
  withTrait(doc: Doc, rules: string, name: string, value: string): string {
    const changed = this.withRule(rules, name, value);
    const plain = this.withoutTrait(rules, name);
    unwrap(this.core.checkDocument(this.world(doc), { ...doc, a: { rules: changed }, b: undefined }));
    return this.traitValues(doc, changed)[name] === this.traitValues(doc, plain)[name] ? plain : changed;
  }

  withoutTrait(rules: string, name: string): string {
    return unwrap(this.core.withoutTrait(rules, name));
  }

  /** `rules`, with the traits of the side that had `side` for its rules. */
  withTraitsOf(rules: string, side: string): string {
    return unwrap(this.core.withTraitsOf(rules, side));
  }

  ruleValues(rules: string): Record<string, string> {
    return unwrap(this.core.ruleValues(rules));
  }

  withRule(rules: string, name: string, value: string): string {
    return unwrap(this.core.withRule(rules, name, value));
  }

  /** The document with the slope's world, start and inputs. */
  onSlope(doc: Doc, slope: Slope): Doc {
    return { ...doc, ...unwrap(this.core.onSlope(this.world(doc), doc, slope)), place: undefined, trimmed: undefined };
  }

  slopeSpeeds(doc: Doc, rules: string, slope: Slope, angles: number[]): SlopeSpeed[] {
    return unwrap(this.core.slopeSpeeds(this.world(doc), doc, rules, slope, angles));
  }
}
