import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Comparison } from '../engine/comparison.ts';
import type { Doc, Moment, Opened, Side } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { readLightLink, writeFragment } from '../engine/links.ts';
import { messageOf } from '../engine/module.ts';
import { withNearbyGeometry } from '../engine/places.ts';
import type { SideName } from '../engine/values.ts';
import { Cursor } from './cursor.ts';
import { type History, record, redo, startHistory, undo } from './history.ts';
import { followInspection } from './inspection.ts';
import { type Mode, readCamera, readView, type Tab, writeCamera, writeView } from './moment.ts';
import { Reading } from './reading.ts';
import { Runner } from './runner.ts';
import { StageState } from './stage_state.ts';

/** Why a link shows no scene. */
export type Blocker = { kind: 'bad link'; message: string } | { kind: 'needs files'; url: string; document: Doc };

const SHORTEST_AUTOPLAY_SECONDS = 3;

/** The page's whole state. Views read its signals and call its methods; it knows no DOM and no three.js. */
export class Store {
  readonly engine: Engine;
  readonly cursor = new Cursor();
  readonly stage = new StageState();
  readonly reading = new Reading();
  readonly runner: Runner;
  readonly history: Signal<History<Doc>>;
  readonly doc = computed(() => this.history.value.present);
  /** The last good comparison. Nothing before the first, or behind a blocker. */
  readonly result: Runner['result'];
  /** The result is of an earlier document, since this one's run is long or was cancelled. */
  readonly stale = computed(() => this.result.value?.doc !== this.doc.value);
  /** The first scenario is still being read, so `doc` is not the user's and must not be shown. */
  readonly opening = computed(() => this.reading.what.value !== undefined && !this.result.value);
  readonly inspection: ReturnType<typeof followInspection>;

  readonly mode = signal<Mode>('compare');
  readonly tab = signal<Tab>('offset');
  readonly galleryOpen = signal(false);
  /** What was wrong with the last file or edit. The open scenario stays. */
  readonly problem = signal<string | undefined>(undefined);
  readonly blocker = signal<Blocker | undefined>(undefined);
  /** A link that is copied from a place in the game carries the geometry near the path, and needs no files. */
  readonly embedsGeometry = signal(false);
  /** The document that came from a link, with the hash of its author's traces. */
  readonly #authored = signal<{ doc: Doc; hash: string } | undefined>(undefined);
  readonly authorHash = computed(() => (this.#authored.value?.doc === this.doc.value ? this.#authored.value.hash : ''));

  /** Set to false for a reader who prefers reduced motion. */
  autoplay = true;
  /** How to look at a newly opened document, once its run is there. */
  #opening: Opened | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
    this.history = signal(startHistory(engine.galleryEntry().document));
    this.runner = new Runner(engine, {
      arrived: (comparison) => this.#arrived(comparison),
      failed: (error) => this.report(error),
    });
    this.result = this.runner.result;
    this.inspection = followInspection(this.result, this.cursor.tick, (error) => this.report(error));
  }

  /**
   * Changes the document and re-runs it. If it is bad, this throws an InputError and nothing changes.
   * Successive edits that name the same `gesture` are one undo step, until `endGesture`.
   */
  edit(doc: Doc, gesture?: string): void {
    const fresh = this.result.peek() === undefined && this.runner.progress.peek() === undefined;
    this.#moveTo(fresh ? startHistory(doc) : record(this.history.peek(), doc, gesture));
  }

  /** A change that follows from the last, and so is no undo step of its own. */
  amend(doc: Doc): void {
    this.#moveTo({ ...this.history.peek(), present: doc });
  }

  endGesture(): void {
    if (this.history.peek().gesture !== undefined) {
      this.history.value = { ...this.history.peek(), gesture: undefined };
    }
  }

  setSide(name: SideName, side: Side | undefined): void {
    this.edit({ ...this.doc.peek(), [name]: side });
  }

  undo(): void {
    this.#moveTo(undo(this.history.peek()));
  }

  redo(): void {
    this.#moveTo(redo(this.history.peek()));
  }

  /** An edit that also starts afresh: the camera, the cursor and the tab are as `opened` says, or else as usual. */
  open(opened: Opened): void {
    const { mode, tab } = readView(opened.view);
    batch(() => {
      this.#opening = opened;
      this.edit(opened.document);
      this.reading.cancel();
      this.#authored.value = { doc: opened.document, hash: opened.hash ?? '' };
      // The editor and the drive load the world on this thread, which only the user may ask of a heavy one.
      this.mode.value = opened.document.heavy ? 'compare' : mode;
      this.tab.value = tab ?? this.tab.peek();
      this.galleryOpen.value = false;
      this.stage.camera.value = readCamera(opened);
      this.stage.selected.value = undefined;
    });
  }

  openGalleryEntry(id?: string): void {
    this.open(this.engine.galleryEntry(id));
  }

  /** `placeWorld` is the text of the world that the reader's own game files hold for the link's place. A light link is open on return. */
  async openLink(url: string, placeWorld?: string): Promise<void> {
    try {
      const opened =
        readLightLink(this.engine, url, placeWorld) ??
        (await this.reading.start('the link', (jobs) => jobs.readLargeLink(url, placeWorld)));
      if (opened.document.place && !placeWorld) {
        this.#block({ kind: 'needs files', url, document: opened.document });
      } else {
        this.open(opened);
      }
    } catch (error) {
      this.#block({ kind: 'bad link', message: messageOf(error) });
    }
  }

  /** If there is nothing to go back to, the opening scene is shown. */
  cancelReading(): void {
    this.reading.cancel();
    if (!this.result.peek() && !this.blocker.peek() && !this.runner.progress.peek()) {
      this.openGalleryEntry();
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
    this.problem.value = messageOf(error);
  }

  /** What is being looked at, with this build's hash. */
  moment(): Moment {
    return {
      tick: this.cursor.tick.value,
      subStep: this.cursor.subStep.value || undefined,
      view: writeView(this.mode.value, this.tab.value),
      ...writeCamera(this.stage.camera.value),
      hash: this.stale.value ? '' : (this.result.value?.hash ?? ''),
    };
  }

  fragment(moment = this.moment()): string {
    return writeFragment(this.engine, this.doc.value, moment);
  }

  /** The fragment to give to someone else. */
  sharedFragment(): string {
    const doc = this.doc.value;
    const embeds = doc.place && this.embedsGeometry.value;
    return writeFragment(this.engine, embeds ? withNearbyGeometry(this.engine, doc) : doc, this.moment());
  }

  #moveTo(history: History<Doc>): void {
    batch(() => {
      this.runner.run(history.present);
      this.history.value = history;
      this.problem.value = undefined;
      this.blocker.value = undefined;
    });
  }

  #block(blocker: Blocker): void {
    batch(() => {
      this.reading.cancel();
      this.runner.clear();
      this.cursor.seek(0);
      this.blocker.value = blocker;
      this.mode.value = 'compare';
      this.galleryOpen.value = blocker.kind === 'bad link';
    });
  }

  #arrived({ doc, lastTick, widestTick, verdict }: Comparison): void {
    const opening = this.#opening?.document === doc ? this.#opening : undefined;
    this.#opening = undefined;
    this.cursor.setLastTick(lastTick);
    if (opening?.tick !== undefined) {
      this.cursor.seek(opening.tick, opening.subStep);
    } else if (opening) {
      const until = widestTick ?? (verdict.kind === 'cell' ? verdict.tick : undefined) ?? lastTick;
      const rate = Math.min(1, (until * doc.scenario.dt) / SHORTEST_AUTOPLAY_SECONDS);
      this.cursor.playOnce(until, this.autoplay && until > 0 ? rate : Infinity);
    }
  }
}
