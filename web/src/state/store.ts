import { batch, computed, type ReadonlySignal } from '@preact/signals';
import type { Comparison } from '../engine/comparison.ts';
import { MOVER } from '../engine/crowd.ts';
import { type Doc, type Moment, type Opened, recordingOf, type Scenario, type Side } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { readLink, writeFragment } from '../engine/links.ts';
import { messageOf } from '../engine/module.ts';
import type { SideName } from '../engine/values.ts';
import { Cursor } from './cursor.ts';
import { type History, record, redo, startHistory, travel, undo } from './history.ts';
import { followInspection } from './inspection.ts';
import { againstEngine, type LiveEngine, liveSideOf } from './live_side.ts';
import { type Look, type Mode, readCamera, readView, type Tab, writeCamera, writeView } from './moment.ts';
import { Runner } from './runner.ts';
import { StageState } from './stage_state.ts';
import { openingStep, type Step, withDoc, withDraft, withoutDraft } from './step.ts';
import { state, write } from './writing.ts';

/** Why a link shows no scene. */
export type Blocker = { kind: 'bad link'; message: string } | { kind: 'needs files'; url: string; document: Doc };

const SHORTEST_AUTOPLAY_SECONDS = 3;

/** Nothing if the scenario has no such body, as after it was renamed. */
function bodyIn({ scenario: { bodies = [] } }: Doc, name: string | undefined): string | undefined {
  return bodies.some((body) => body.name === name || name === MOVER) ? name : undefined;
}

/** Edit and Drive work on the mover, whichever body is chosen. */
function subjectFor(doc: Doc, mode: Mode, name: string | undefined): string | undefined {
  return mode === 'compare' ? bodyIn(doc, name) : undefined;
}

/** The page's whole state. Views read its signals and call its methods, the actions. It knows no DOM and no three.js. */
export class Store {
  readonly engine: Engine;
  /** The user's own engine, if the page was served with one. */
  readonly live: LiveEngine | undefined;
  readonly cursor = new Cursor();
  readonly stage = new StageState();
  readonly runner: Runner;
  /** The page's only list of undo steps. No field or editor keeps one of its own. */
  readonly history: ReadonlySignal<History<Step>>;
  readonly doc = computed(() => this.history.value.present.doc);
  readonly draft = computed(() => this.history.value.present.draft);
  /** Changes whenever another scenario is shown, whether it was opened or came back by Undo or by Back. */
  readonly visit = computed(() => this.history.value.present.visit);
  readonly canUndo = computed(
    () => this.mode.value !== 'drive' && (this.#hidesWork || this.history.value.past.length > 0),
  );
  readonly canRedo = computed(() => this.mode.value !== 'drive' && this.history.value.future.length > 0);
  /** The last good comparison. Nothing before the first, or behind a blocker. */
  readonly result: Runner['result'];
  /** The result is of an earlier document, since this one's run is long or was cancelled. */
  readonly stale = computed(() => this.runner.answered.value !== this.doc.value);
  readonly inspection: ReturnType<typeof followInspection>;

  readonly mode = state<Mode>('compare');
  readonly tab = state<Tab>('offset');
  readonly look = state(readView().look);
  /** The name of the body that the verdict, the lanes and the inspector are about, if one is chosen. */
  readonly subject = state<string | undefined>(undefined);
  readonly galleryOpen = state(false);
  /** What was wrong with the last file or edit. The open scenario stays. */
  readonly problem = state<string | undefined>(undefined);
  readonly blocker = state<Blocker | undefined>(undefined);
  /** A link that is copied from a place in the game carries the geometry near the path, and needs no files. */
  readonly embedsGeometry = state(false);
  /** The document that came from a link, with the hash of its author's traces. */
  readonly #authored = state<{ doc: Doc; hash: string } | undefined>(undefined);
  readonly authorHash = computed(() => (this.#authored.value?.doc === this.doc.value ? this.#authored.value.hash : ''));
  /** While the document's inputs are a drive that is still going on, the scenario as it was before that drive. */
  readonly drivenFrom = state<Scenario | undefined>(undefined);

  readonly #autoplay: boolean;
  /** How to look at a newly opened document, once its run is there. */
  #opening: Opened | undefined;

  /** With `autoplay`, a scenario that is opened plays once by itself. */
  constructor(engine: Engine, { autoplay = false, live }: { autoplay?: boolean; live?: LiveEngine } = {}) {
    this.live = live;
    this.#autoplay = autoplay;
    this.engine = engine;
    this.history = state(startHistory({ id: 0, visit: 0, doc: engine.galleryEntry().document }));
    this.runner = new Runner(
      engine,
      {
        arrived: (comparison, asked) => this.#arrived(comparison, asked),
        failed: (error) => this.report(error),
      },
      live,
    );
    this.result = this.runner.result;
    this.inspection = followInspection(this.result, this.cursor.tick, (error) => this.report(error));
  }

  /**
   * Changes the document and re-runs it. If it is bad, this throws an InputError and nothing changes.
   * Successive edits that name the same `gesture` are one undo step, until `endGesture`.
   */
  edit(doc: Doc, gesture?: string): void {
    this.#record(withDoc(this.#step, doc), gesture);
  }

  /** A change that follows from the last, and so is no undo step of its own. */
  amend(doc: Doc): void {
    this.#moveTo({ ...this.history.peek(), present: withDoc(this.#step, doc) });
  }

  endGesture(): void {
    if (this.history.peek().gesture !== undefined) {
      write(this.history, { ...this.history.peek(), gesture: undefined });
    }
  }

  /** Undoes what `gesture` has done, if it is still going on. */
  cancelGesture(gesture: string): void {
    if (this.history.peek().gesture === gesture) {
      this.#moveTo(undo(this.history.peek()));
    }
  }

  setSide(name: SideName, side: Side | undefined): void {
    this.edit({ ...this.doc.peek(), [name]: side });
  }

  /** Keeps the JSON tab's text. All that is typed until `endGesture` is one undo step. */
  typeDraft(text: string): void {
    this.#record(withDraft(this.#step, { ...this.#step.draft, text }), 'typing');
  }

  /** Puts the document that the draft describes in its place, within the same undo step. */
  applyDraft(doc: Doc): void {
    this.#moveTo({ ...this.history.peek(), present: withDoc(withDraft(this.#step, undefined), doc) });
  }

  discardDraft(): void {
    this.#moveTo(withoutDraft(this.history.peek()));
  }

  /** From a link that cannot be shown, it goes back to the work that the link covered. */
  undo(): void {
    if (this.canUndo.peek()) {
      this.#moveTo(this.#hidesWork ? this.history.peek() : undo(this.history.peek()));
    }
  }

  redo(): void {
    if (this.canRedo.peek()) {
      this.#moveTo(redo(this.history.peek()));
    }
  }

  /** Takes up the undo steps of an earlier page in this tab. Nothing is shown until `open` or `revisit`. */
  inherit(history: History<Step>): void {
    write(this.history, history);
  }

  /** Undoes or redoes as far as a step, and looks at it as `moment` says. False if that step is gone. */
  revisit(id: number, moment: Moment): boolean {
    const history = travel(this.history.peek(), (step) => step.id === id);
    if (history) {
      this.#moveTo(history, moment);
    }
    return history !== undefined;
  }

  /** An edit that also starts afresh: the camera, the cursor and the view are as `opened` says, or else as usual. */
  open(opened: Opened): void {
    const doc = opened.document;
    this.#begin(
      this.#keepsEngine && !doc.b && !recordingOf(doc) ? { ...opened, document: againstEngine(doc) } : opened,
    );
  }

  /** Opens a document in place of the present one, with no undo step of its own. */
  replace(opened: Opened): void {
    this.#moveTo({ ...this.history.peek(), present: withDoc(this.#step, opened.document) }, opened);
  }

  /** After a run that was cancelled, or that failed. */
  runAgain(): void {
    const { doc } = this.#step;
    this.runner.run(doc, subjectFor(doc, this.mode.peek(), this.subject.peek()));
  }

  /** Starts the live engine afresh, as after a rebuild, and asks it again. */
  restartEngine(): void {
    this.live?.restart();
    this.amend({ ...this.doc.peek() });
  }

  stopEngine(): void {
    this.live?.stop();
    this.amend({ ...this.doc.peek() });
  }

  setMode(mode: Mode): void {
    batch(() => {
      this.cursor.pause();
      this.showGallery(false);
      write(this.mode, mode);
      this.#turnToSubject();
    });
  }

  showTab(tab: Tab): void {
    write(this.tab, tab);
  }

  /** The scenario's own mover is called "mover". With no name, the verdict is about the whole scene again. */
  setSubject(name: string | undefined): void {
    batch(() => {
      write(this.subject, name);
      this.#turnToSubject();
    });
  }

  setEmbedsGeometry(embeds: boolean): void {
    write(this.embedsGeometry, embeds);
  }

  setDrivenFrom(scenario: Scenario | undefined): void {
    write(this.drivenFrom, scenario);
  }

  showGallery(open: boolean): void {
    write(this.galleryOpen, open);
  }

  setLook(change: Partial<Look>): void {
    write(this.look, { ...this.look.peek(), ...change });
  }

  openGalleryEntry(id?: string): void {
    const entry = this.engine.galleryEntry(id);
    this.#begin(this.#keepsEngine ? { ...entry, document: againstEngine(entry.document) } : entry);
  }

  /** `placeWorld` is the text of the world that the reader's own game files hold for the link's place. */
  openLink(url: string, placeWorld?: string): void {
    try {
      const opened = readLink(this.engine, url, placeWorld);
      if (opened.document.place && !placeWorld) {
        this.#block({ kind: 'needs files', url, document: opened.document });
      } else {
        this.#begin(opened);
      }
    } catch (error) {
      this.#block({ kind: 'bad link', message: messageOf(error) });
    }
  }

  /** Does something on the user's behalf, and shows the error if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.report(error);
    }
  }

  report(error: unknown): void {
    write(this.problem, messageOf(error));
  }

  dismissProblem(): void {
    write(this.problem, undefined);
  }

  /** What is being looked at, with this build's hash. */
  moment(): Moment {
    const [zoom, loop] = [this.cursor.zoom.value, this.cursor.loop.value];
    return {
      tick: this.cursor.tick.value,
      subStep: this.cursor.subStep.value || undefined,
      view: writeView({ mode: this.mode.value, tab: this.tab.value, look: this.look.value, zoom, loop }),
      ...writeCamera(this.stage.camera.value),
      subject: bodyIn(this.doc.value, this.subject.value),
      hash: this.stale.value ? '' : (this.result.value?.hash ?? ''),
    };
  }

  /** The document to share. It has a live side's trace as a recording, and throws until there is one. */
  get linkedDoc(): Doc {
    const [doc, result] = [this.doc.value, this.result.value];
    if (!this.live || !liveSideOf(doc)) {
      return doc;
    }
    if (!result || this.stale.value) {
      throw new Error('A link holds your engine’s trace, and there is none for this scenario yet.');
    }
    return result.doc;
  }

  fragment(moment = this.moment()): string {
    return writeFragment(this.engine, this.linkedDoc, moment);
  }

  get #step(): Step {
    return this.history.peek().present;
  }

  /** A live engine is side B from the first, and stays for each scenario but a link's until the user takes it off. */
  get #keepsEngine(): boolean {
    return this.live !== undefined && (this.#step.visit === 0 || liveSideOf(this.#step.doc) !== undefined);
  }

  get #hidesWork(): boolean {
    return this.blocker.value !== undefined && this.visit.value !== 0;
  }

  #turnToSubject(): void {
    if (this.result.peek() && !this.blocker.peek()) {
      const { doc } = this.#step;
      this.runner.turnTo(doc, subjectFor(doc, this.mode.peek(), this.subject.peek()));
    }
  }

  #begin(opened: Opened): void {
    this.#record(openingStep(opened.document), undefined, opened);
  }

  #record(step: Step, gesture?: string, moment?: Partial<Moment>): void {
    this.#moveTo(this.#step.visit === 0 ? startHistory(step) : record(this.history.peek(), step, gesture), moment);
  }

  /** Every change of the user's work comes through here. Another scenario is looked at afresh, in the same mode. */
  #moveTo(history: History<Step>, given?: Partial<Moment>): void {
    const { doc, visit } = history.present;
    const isOther = visit !== this.#step.visit || this.blocker.peek() !== undefined;
    const moment = given ?? (isOther ? { view: `${this.mode.peek()}/` } : undefined);
    batch(() => {
      if (moment) {
        this.#opening = { ...moment, document: doc };
      }
      if (moment || doc !== this.#step.doc) {
        const [mode, name] = moment
          ? [readView(moment.view).mode, moment.subject]
          : [this.mode.peek(), this.subject.peek()];
        this.runner.run(doc, subjectFor(doc, mode, name));
      }
      write(this.history, history);
      write(this.problem, undefined);
      write(this.blocker, undefined);
      if (moment) {
        this.#lookAfresh(doc, moment);
      }
    });
  }

  #lookAfresh(doc: Doc, moment: Partial<Moment>): void {
    const view = readView(moment.view);
    write(this.#authored, { doc, hash: moment.hash ?? '' });
    write(this.mode, view.mode);
    write(this.subject, moment.subject);
    write(this.tab, view.tab ?? this.tab.peek());
    write(this.look, view.look);
    this.cursor.setSpans(view);
    this.showGallery(false);
    this.stage.aim(readCamera(moment));
    this.stage.select(undefined);
  }

  #block(blocker: Blocker): void {
    batch(() => {
      this.runner.clear();
      this.cursor.seek(0);
      write(this.blocker, blocker);
      write(this.mode, 'compare');
      this.showGallery(blocker.kind === 'bad link');
    });
  }

  #arrived({ doc, lastTick, widestTick, verdict }: Comparison, asked: Doc): void {
    const opening = this.#opening?.document === asked ? this.#opening : undefined;
    this.#opening = undefined;
    this.cursor.setLastTick(lastTick);
    if (!opening) {
      return;
    }
    this.cursor.setSpans(readView(opening.view));
    if (opening.tick !== undefined) {
      this.cursor.seek(opening.tick, opening.subStep);
    } else {
      const until = widestTick ?? (verdict.kind === 'cell' ? verdict.tick : undefined) ?? lastTick;
      const rate = Math.min(1, (until * doc.scenario.dt) / SHORTEST_AUTOPLAY_SECONDS);
      this.cursor.playOnce(until, this.#autoplay && until > 0 ? rate : Infinity);
    }
  }
}
