import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { Doc } from '../engine/document.ts';
import type { FileWork } from '../engine/file_work.ts';
import type { Numbered } from '../engine/imports.ts';
import type { Examined, RecordedScene, RecordingSetting, SceneRequest, TrackOverview } from '../engine/recordings.ts';
import type { Store } from '../state/store.ts';
import { clamp } from '../ui/vectors.ts';
import type { Reader } from './reader.ts';
import { isRecordingOpen, recordedDoc, showsRecording } from './recording_shown.ts';

/** What the desk calls the terrain that stands in for a missing world, so that nothing is checked against it. */
export const FLAT_TERRAIN = 'flat terrain';
const MOST_REMEMBERED = 32;

/** What a recording is held against, and what the user is told that it is. */
export interface Backdrop extends RecordingSetting {
  name?: string;
  /** The rest of what the document of `world` said about it. */
  source?: Pick<Doc, 'place' | 'ownPitch' | 'trimmed'>;
}

/** The part of the desk that a recording uses. */
interface Desk {
  reader: Reader;
  recording: Signal<RecordingFile | undefined>;
  nameWorld(doc: Doc, name: string): void;
  bringForward(section: 'Recording'): void;
}

export interface Shown {
  scene: RecordedScene;
  overview: TrackOverview;
  /** It is as recorded, and not played by the engine. */
  isRecorded: boolean;
  /** The index of the finding that it was opened for. */
  finding?: number;
}

/** A packet capture or a position log. It stays in the worker, which gives out a few seconds of it at a time. */
export class RecordingFile {
  readonly file: Numbered;
  readonly backdrop: Backdrop;
  readonly examined: Examined;
  readonly #store: Store;
  readonly #desk: Desk;
  /** By visit, so that Undo and Back bring a scene's fixes back with it. */
  readonly #scenes = signal<ReadonlyMap<number, Shown>>(new Map());
  readonly #overviews = new Map<number, TrackOverview>();
  #stop: (() => void) | undefined;
  /** The last request for a scene. The answers to earlier ones are dropped. */
  #asked: SceneRequest | undefined;

  /** Nothing once the user has gone on to another scenario. */
  readonly shown = computed(() => this.#scenes.value.get(this.#store.visit.value));
  /** The recording's time at the cursor, in seconds. */
  readonly time = computed(() => {
    const { cursor, doc } = this.#store;
    return (this.shown.value?.scene.from ?? 0) + cursor.shown.value * doc.value.scenario.dt;
  });

  static async read(store: Store, desk: Desk, file: Numbered, backdrop: Backdrop): Promise<RecordingFile> {
    const examined = await desk.reader.ask(`Reading ${file.content.name}`, (work) =>
      work.examineRecording(file, backdrop),
    );
    return new RecordingFile(store, desk, file, backdrop, examined);
  }

  private constructor(store: Store, desk: Desk, file: Numbered, backdrop: Backdrop, examined: Examined) {
    this.#store = store;
    this.#desk = desk;
    this.file = file;
    this.backdrop = backdrop;
    this.examined = examined;
  }

  /** Takes the place of any other recording, and shows its first finding, or else its start. */
  async take(): Promise<void> {
    this.#desk.recording.peek()?.close();
    this.#desk.recording.value = this;
    isRecordingOpen.value = true;
    this.#stop = this.shown.subscribe((shown) => {
      recordedDoc.value = shown?.isRecorded ? shown.scene.document : undefined;
    });
    this.#desk.bringForward('Recording');
    await (this.examined.findings.length > 0 ? this.showFinding(0) : this.showMoment(0, this.examined.tracks[0].from));
  }

  close(): void {
    this.#stop?.();
    this.#asked = undefined;
    batch(() => {
      recordedDoc.value = undefined;
      isRecordingOpen.value = false;
      this.#desk.recording.value = undefined;
    });
  }

  /** As it was recorded. A way back is no part of any track, so it has only its re-walk. */
  showFinding(index: number): Promise<void> {
    const { kind, track, time } = this.examined.findings[index];
    const isOwnScene = kind === 'correction' || kind === 'apart';
    return this.#show(
      isOwnScene ? { kind: 'finding', index } : { kind: 'around', track, time },
      kind !== 'apart',
      index,
    );
  }

  /** The re-walk of a blocked leg, or the keys of one that outruns the model. */
  showEvidence(index: number): Promise<void> {
    return this.#show({ kind: 'finding', index }, false, index);
  }

  playOn(track: number, time: number): Promise<void> {
    return this.#show({ kind: 'playedFrom', track, time }, false);
  }

  /** Moves the cursor, and stages other seconds if it must. */
  async showMoment(track: number, wanted: number): Promise<void> {
    const { from, to } = this.examined.tracks[track];
    const time = clamp(wanted, from, to);
    const scene = showsRecording(this.#store) ? this.shown.peek()?.scene : undefined;
    if (scene?.track === track && time >= scene.from && time <= scene.to) {
      this.#asked = undefined;
      this.#store.cursor.seek((time - scene.from) / scene.document.scenario.dt);
    } else {
      await this.#show({ kind: 'around', track, time }, true);
    }
  }

  /** Stages the seconds after those that have just been played, and plays on. */
  async playNext({ track, to, next }: RecordedScene): Promise<void> {
    if (next !== undefined) {
      await this.#show({ kind: 'around', track, time: Math.max(to, next) }, true);
      const { cursor } = this.#store;
      if (showsRecording(this.#store) && !cursor.playing.peek() && (this.shown.peek()?.scene.to ?? to) > to) {
        cursor.seek(Math.min(cursor.tick.peek(), cursor.lastTick.peek() - 1));
        cursor.togglePlay();
      }
    }
  }

  #ask<Answer>(question: (work: Remote<FileWork>) => Promise<Answer>): Promise<Answer> {
    return this.#desk.reader.ask(`Reading ${this.file.content.name}`, question);
  }

  async #show(request: SceneRequest, isRecorded: boolean, finding?: number): Promise<void> {
    const { file, backdrop } = this;
    this.#asked = request;
    const scene = await this.#ask((work) => work.recordedScene(file, backdrop, request));
    const overview =
      this.#overviews.get(scene.track) ?? (await this.#ask((work) => work.trackOverview(file, backdrop, scene.track)));
    this.#overviews.set(scene.track, overview);
    if (this.#asked !== request) {
      return;
    }
    if (scene.isFlat) {
      this.#desk.nameWorld(scene.document, FLAT_TERRAIN);
    } else if (backdrop.world !== undefined) {
      scene.document = { ...scene.document, ...backdrop.source, world: backdrop.world };
    }
    const store = this.#store;
    // Going along the timeline is one step to undo, however many scenes it takes.
    const goesAlong =
      isRecorded && finding === undefined && showsRecording(store) && this.shown.peek()?.finding === undefined;
    const [document, tick] = [scene.document, request.kind === 'playedFrom' ? undefined : scene.tick];
    batch(() => {
      store[goesAlong ? 'replace' : 'open']({
        document,
        tick,
        camera: isRecorded ? store.stage.camera.peek().mode : '',
      });
      const entry = [store.visit.peek(), { scene, overview, isRecorded, finding }] as const;
      this.#scenes.value = new Map([...this.#scenes.peek(), entry].slice(-MOST_REMEMBERED));
    });
  }
}
