import { batch, signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type { LiveMover, LiveState } from '../engine/live_mover.ts';
import { messageOf } from '../engine/module.ts';
import { type SideName, toScene, type Vec3 } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { mix, radians } from '../ui/vectors.ts';
import { controlsFor } from './controls.ts';
import { type Command, Devices } from './devices.ts';
import { Drive, withDrive } from './drive.ts';

const TURN_PER_SECOND = radians(120);
const TILT_PER_SECOND = radians(60);
/** After a longer gap between frames the drive falls behind the clock, and does not leap to catch up. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Runs a drive at the scenario's tick, poses the stage at the display's rate, and makes the drive the scenario. */
export class Driver {
  readonly devices = new Devices();
  readonly lead = signal<SideName>('a');
  readonly states = signal<[SideName, LiveState][]>([]);
  readonly paused = signal(true);
  /** Why there is nothing to drive. */
  readonly fault = signal<string | undefined>(undefined);
  readonly #store: Store;
  #drive: Drive | undefined;
  /** The store's document as this last saw or set it. */
  #doc: Doc | undefined;
  #unsaved = false;
  #floor = 0;
  /** Seconds since the last tick. */
  #lag = 0;
  #frame: number | undefined;
  #lastFrameAt: number | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Starts afresh if another hand has changed the document, but goes on after a change of rules or more landblocks. */
  follow(doc: Doc): void {
    if (doc === this.#doc) {
      return;
    }
    const goesOn = doc.scenario === this.#doc?.scenario;
    const [inputs, unsaved] = [this.#drive?.inputs ?? [], this.#unsaved];
    this.#doc = doc;
    this.#restart(doc);
    if (goesOn) {
      this.#drive?.replay(inputs);
      this.#unsaved = unsaved;
      this.#show();
    }
  }

  obey(command: Command): void {
    if (command === 'finish') {
      this.#store.mode.value = 'compare';
    } else if (command === 'restart') {
      this.#restart(this.#store.doc.peek());
    } else if (this.#drive?.movers.has('b')) {
      this.lead.value = this.lead.peek() === 'a' ? 'b' : 'a';
      this.#show();
    }
  }

  resume(): void {
    this.paused.value = false;
    this.wake();
  }

  pause(): void {
    this.paused.value = true;
    this.devices.releaseAll();
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    this.#lastFrameAt = undefined;
    this.save();
  }

  /** To be called after any input. No frames are asked for while nothing moves. */
  wake(): void {
    if (!this.paused.peek()) {
      this.#frame ??= requestAnimationFrame((now) => this.#onFrame(now));
    }
  }

  dispose(): void {
    this.pause();
    this.#drive?.free();
    this.#store.endGesture();
    this.#store.stage.live.value = undefined;
  }

  #restart(doc: Doc): void {
    this.#drive?.free();
    this.#drive = undefined;
    this.#unsaved = false;
    this.#lag = 0;
    this.lead.value = doc.b ? this.lead.peek() : 'a';
    try {
      this.#drive = new Drive(this.#store.engine, doc);
      this.#floor = doc.scenario.start.position[2];
      this.fault.value = undefined;
    } catch (error) {
      this.fault.value = messageOf(error);
    }
    this.#show();
  }

  /** Each stop saves the drive so far, and together they are one undo step. */
  save(): void {
    const doc = this.#store.doc.peek();
    if (this.#drive && this.#unsaved && doc === this.#doc) {
      const driven = withDrive(doc, this.#drive.inputs);
      this.#doc = driven;
      this.#unsaved = false;
      this.#store.attempt(() => this.#store.edit(driven, 'drive'));
      this.#store.cursor.seek(this.#store.cursor.lastTick.peek());
    }
  }

  #onFrame(now: number): void {
    const seconds = Math.min((now - (this.#lastFrameAt ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    const command = this.devices.pollGamepad();
    this.#frame = undefined;
    batch(() => {
      command && this.obey(command);
      this.#look(seconds);
      this.#drive && this.#advance(this.#drive, seconds);
    });
    const busy = this.devices.active || this.#drive?.resting === false;
    this.#lastFrameAt = busy ? now : undefined;
    if (busy) {
      this.wake();
    }
  }

  #look(seconds: number): void {
    const [right, down] = this.devices.look();
    if (right !== 0 || down !== 0) {
      this.#store.stage.look(-right * TURN_PER_SECOND * seconds, down * TILT_PER_SECOND * seconds);
    }
  }

  #advance(drive: Drive, seconds: number): void {
    const { stage, doc } = this.#store;
    const { dt } = doc.peek().scenario;
    const heading = (stage.camera.peek().pose ?? stage.viewport.peek()?.pose)?.heading ?? 0;
    const wasResting = drive.resting;
    // From rest, the first tick is played at once.
    for (this.#lag = wasResting ? dt : this.#lag + seconds; this.#lag >= dt; this.#lag -= dt) {
      drive.tick(controlsFor(this.devices.sample(), heading));
    }
    if (!wasResting || !drive.resting) {
      this.#unsaved = true;
      this.#show();
    }
    if (drive.resting) {
      this.save();
    }
  }

  #drawnAt({ before, state }: LiveMover): Vec3 {
    const { start, dt } = this.#store.doc.peek().scenario;
    const frame = Number(start.cell);
    return mix(toScene(before, frame), toScene(state, frame), this.#lag / dt);
  }

  #show(): void {
    const movers = this.#drive?.movers ?? new Map<SideName, LiveMover>();
    const lead = this.lead.peek();
    const [a, b, leader] = [movers.get('a'), movers.get('b'), movers.get(lead)];
    if (leader) {
      const height = leader.state.origin[2];
      this.#floor = leader.state.contact ? height : Math.min(this.#floor, height);
    }
    this.states.value = [...movers].map(([side, mover]) => [side, mover.state]);
    this.#store.stage.live.value = a && { a: this.#drawnAt(a), b: b && this.#drawnAt(b), lead, floor: this.#floor };
  }
}
