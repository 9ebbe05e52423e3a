import { batch, signal } from '@preact/signals';
import { type Character, characterOf } from '../engine/character.ts';
import { hasCrowd, type Troupe, troupeOf } from '../engine/crowd.ts';
import { type Doc, type Input, isKeyed, recordingOf, type Scenario, type Side } from '../engine/document.ts';
import { bodyLimits } from '../engine/editing.ts';
import { controlsFor, LiveMover, type LiveState } from '../engine/live_mover.ts';
import { messageOf } from '../engine/module.ts';
import { type SideName, toScene, type Vec3 } from '../engine/values.ts';
import { type DrivenMover, liveSideOf } from '../state/live_side.ts';
import type { Store } from '../state/store.ts';
import { mix, mixHeadings, radians } from '../ui/vectors.ts';
import { type Command, Devices } from './devices.ts';
import { type Door, nearestDoor } from './doors.ts';
import { asksForNothing, type Charge, Drive } from './drive.ts';
import { byCamera, doorAction, plainMoves, throughEye } from './key_hints.ts';
import { firstHeading, outsetOf } from './outset.ts';

const TURN_PER_SECOND = radians(120);
const TILT_PER_SECOND = radians(60);
/** After a longer gap between frames the drive falls behind the clock, and does not leap to catch up. */
const LONGEST_FRAME_SECONDS = 0.25;
/** With no input, the drive is saved this often, so that the verdict keeps up with movers that never come to rest. */
const SAVE_SECONDS = 1;
/** A save runs both sides again, which with more bodies than this would hold up a drive that is going on. */
const MOST_BODIES_SAVED_IN_PASSING = 16;
const CAMERA_ELEVATION = radians(19);
/** In mover's heights. */
const CAMERA_DISTANCE = 8;
/** Straight up or down a slope, its skyline is level. So the camera starts this far round, where it is not. */
const CAMERA_SWING = radians(25);
const NOTICEABLE_TILT = Math.sin(radians(10));
const GESTURE = 'drive';

/** The character last chosen in Drive, which a scenario that is not keyed is driven with. */
let chosen: Character | undefined;

/** Runs a drive at the scenario's tick, poses the stage at the display's rate, and makes the drive the scenario. */
export class Driver {
  readonly devices = new Devices();
  readonly lead = signal<SideName>('a');
  readonly states = signal<[SideName, LiveState][]>([]);
  /** The leader's. */
  readonly charge = signal<Charge | undefined>(undefined);
  /** The document that is being driven, without its inputs. */
  readonly outset = signal<Doc | undefined>(undefined);
  /** A live engine answers, but its mover has stayed at the start. */
  readonly engineUnmoved = signal(false);
  /** Something has been driven. */
  readonly begun = signal(false);
  readonly paused = signal(true);
  /** Why there is nothing to drive. */
  readonly fault = signal<string | undefined>(undefined);
  readonly #store: Store;
  #drive: Drive | undefined;
  #troupe: Troupe | undefined;
  /** The store's document as this last saw or set it. */
  #doc: Doc | undefined;
  #unsaved = false;
  /** Seconds since the last input or save. */
  #idle = 0;
  #floor = 0;
  /** The last move was made by a push relative to the camera, so the camera must not turn with the mover. */
  #pushed = false;
  /** The leader's heading as last drawn. */
  #heading: number | undefined;
  /** Seconds since the last tick. */
  #lag = 0;
  #frame: number | undefined;
  #lastFrameAt: number | undefined;

  constructor(store: Store) {
    this.#store = store;
    // The author of an engine comes to feel it, with Footfall's side as the ghost.
    this.lead.value = liveSideOf(store.doc.peek()) ?? 'a';
  }

  /**
   * Starts afresh if another hand has changed the document, but goes on after a change of rules, more landblocks or a
   * reload.
   */
  follow(doc: Doc): void {
    if (doc === this.#doc) {
      return;
    }
    const reloaded = this.#doc === undefined && this.#store.drivenFrom.peek() !== undefined;
    const goesOn = reloaded || doc.scenario === this.#doc?.scenario;
    if (reloaded) {
      plainMoves.value = !isKeyed(doc.scenario);
      chosen = doc.scenario.character;
      this.#place(doc, doc.scenario.inputs);
    } else if (goesOn) {
      this.#replay(doc);
    } else {
      this.#place(doc, []);
      this.#unsaved = false;
      this.#store.setDrivenFrom(undefined);
    }
    if (this.#drive && (!goesOn || this.#store.stage.camera.peek().mode !== 'follow')) {
      this.#followFromBehind(doc);
    }
    this.#show();
  }

  obey(command: Command): void {
    if (command === 'finish') {
      this.#store.setMode('compare');
    } else if (command === 'restart') {
      this.#store.attempt(() => this.#restart());
    } else if (command === 'door') {
      this.#store.attempt(() => this.#workDoor());
    } else if (this.#drive?.movers.has('b')) {
      this.lead.value = this.lead.peek() === 'a' ? 'b' : 'a';
      this.#show();
    }
  }

  /** Plays the drive so far again with this character. A keyed scenario takes it even if nothing is driven. */
  setCharacter(character: Character): void {
    const store = this.#store;
    const cast = (scenario: Scenario): Scenario => (isKeyed(scenario) ? { ...scenario, character } : scenario);
    chosen = character;
    this.save();
    const [doc, from] = [store.doc.peek(), store.drivenFrom.peek()];
    store.setDrivenFrom(from && cast(from));
    store.attempt(() =>
      batch(() => {
        if (isKeyed(doc.scenario)) {
          store.edit({ ...doc, scenario: cast(doc.scenario) }, from && GESTURE);
        }
        this.#replay(store.doc.peek());
        this.#show();
      }),
    );
  }

  /** Keys and velocities do not mix, so this starts again. Undo has what was driven before. */
  setPlainMoves(plain: boolean): void {
    this.save();
    this.#store.endGesture();
    plainMoves.value = plain;
    this.obey('restart');
  }

  /** A scenario that has no camera gets the usual one, which is saved with what is driven. */
  useGameCamera(wanted: boolean): void {
    const { stage, doc } = this.#store;
    stage.aim({ mode: 'follow', eye: wanted });
    if (wanted && !this.outset.peek()?.scenario.camera) {
      this.#replay(doc.peek());
      this.#unsaved ||= this.begun.peek();
    }
    this.#followFromBehind(doc.peek());
    this.#show();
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
    this.#store.setDrivenFrom(undefined);
    this.#store.stage.showLive(undefined);
    doorAction.value = undefined;
  }

  /** Each stop saves the drive so far, and together they are one undo step. */
  save(): void {
    const store = this.#store;
    const doc = store.doc.peek();
    const outset = this.outset.peek();
    if (this.#drive && outset && this.#unsaved && doc === this.#doc) {
      const driven = { ...doc, scenario: { ...outset.scenario, inputs: this.#drive.inputs() } };
      this.#doc = driven;
      this.#unsaved = false;
      this.#idle = 0;
      store.setDrivenFrom(store.drivenFrom.peek() ?? doc.scenario);
      store.attempt(() => store.edit(driven, GESTURE));
      store.cursor.seek(store.cursor.lastTick.peek());
    }
  }

  /** Puts the scenario, the verdict and the camera back as they were before the drive. Redo has the drive. */
  #restart(): void {
    const store = this.#store;
    this.save();
    const scenario = store.drivenFrom.peek();
    store.setDrivenFrom(undefined);
    batch(() => {
      store.cancelGesture(GESTURE);
      // The rules were changed on the way, and that change stays.
      if (scenario && JSON.stringify(scenario) !== JSON.stringify(store.doc.peek().scenario)) {
        store.edit({ ...store.doc.peek(), scenario });
      }
      this.#doc = undefined;
      this.follow(store.doc.peek());
    });
  }

  /** Opens or shuts the nearest door in the next tick, by an event that is saved with the drive. */
  #workDoor(): void {
    const [drive, outset, door] = [this.#drive, this.outset.peek(), doorAction.peek()];
    if (drive && outset && door) {
      const event = { tick: drive.ticks + 1, body: door.name, ethereal: door.verb === 'Open' };
      const events = [...(outset.scenario.events ?? []), event];
      drive.addEvent(event);
      this.outset.value = { ...outset, scenario: { ...outset.scenario, events } };
      this.wake();
    }
  }

  /** Plays the drive so far again, with the doors that were worked in it. */
  #replay(doc: Doc): void {
    this.#place(doc, this.#drive?.inputs() ?? [], this.outset.peek()?.scenario.events);
  }

  #place(doc: Doc, inputs: readonly Input[], events = doc.scenario.events): void {
    this.#drive?.free();
    this.#drive = undefined;
    this.#doc = doc;
    this.#lag = 0;
    this.#floor = doc.scenario.start.position[2];
    this.lead.value = doc.b ? this.lead.peek() : 'a';
    const { engine, live, stage } = this.#store;
    const character = (isKeyed(doc.scenario) ? undefined : chosen) ?? characterOf(engine, doc.scenario);
    const scenario = outsetOf(doc.scenario, plainMoves.peek() ? undefined : character);
    const camera = scenario.camera ?? (stage.camera.peek().eye ? bodyLimits(engine).usualCamera : undefined);
    const outset = { ...doc, scenario: { ...scenario, ...(events && { events }), ...(camera && { camera }) } };
    this.outset.value = outset;
    this.begun.value = inputs.length > 0;
    const start = (side: Side): DrivenMover =>
      live && side.live
        ? live.startMover(outset, side.rules, inputs, () => this.#show())
        : new LiveMover(engine, outset, side.rules, inputs);
    try {
      this.#drive = recordingOf(doc) ? undefined : new Drive(doc, inputs, start);
      this.#troupe = hasCrowd(outset.scenario) ? troupeOf(engine.core, engine.world(outset), outset) : undefined;
      this.fault.value = undefined;
    } catch (error) {
      this.fault.value = messageOf(error);
    }
  }

  #followFromBehind({ scenario }: Doc): void {
    const { start, mover } = scenario;
    const state = this.#drive?.movers.get('a')?.state;
    this.#heading = state?.heading ?? firstHeading(scenario);
    const ahead = radians(90 - this.#heading);
    const [x, y] = state?.normal ?? [0, 0];
    const yaw = ahead + (Math.abs(x * Math.cos(ahead) + y * Math.sin(ahead)) > NOTICEABLE_TILT ? CAMERA_SWING : 0);
    const distance =
      CAMERA_DISTANCE * 2 * mover.spheres.reduce((sum, sphere) => sum + sphere.radius, 0) * (mover.scale ?? 1);
    const pose = { target: start.position, yaw, elevation: CAMERA_ELEVATION, distance };
    const { stage } = this.#store;
    stage.aim(stage.camera.peek().eye ? { mode: 'follow', eye: true } : { mode: 'follow', pose });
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
    const [right, down] = this.devices.look;
    if (right !== 0 || down !== 0) {
      this.#store.stage.look(-right * TURN_PER_SECOND * seconds, down * TILT_PER_SECOND * seconds);
    }
  }

  #advance(drive: Drive, seconds: number): void {
    const { engine, stage, doc } = this.#store;
    const { dt } = doc.peek().scenario;
    const cameraTurn = (stage.camera.peek().pose ?? stage.viewport.peek()?.pose)?.yaw ?? 0;
    const wasResting = drive.resting;
    // From rest, the first tick is played at once.
    for (this.#lag = wasResting ? dt : this.#lag + seconds; this.#lag >= dt; this.#lag -= dt) {
      const keyed = !plainMoves.peek();
      const hands = keyed && throughEye.peek() ? this.devices.sampleAsKeys() : this.devices.sample(byCamera.peek());
      const controls = controlsFor(engine, { ...hands, cameraTurn }, keyed);
      drive.tick(controls);
      if (controls.keys.some((key) => key !== 'jump')) {
        this.#pushed = controls.heading !== undefined;
      }
      this.#idle = asksForNothing(controls) ? this.#idle + dt : 0;
    }
    if (!wasResting || !drive.resting) {
      this.#unsaved = true;
      this.begun.value = true;
      this.#show();
    }
    const isLight = (this.#troupe?.roles.length ?? 0) <= MOST_BODIES_SAVED_IN_PASSING;
    if (drive.resting || (isLight && this.#idle >= SAVE_SECONDS)) {
      this.save();
    }
  }

  #drawnAt({ before, state }: LiveMover): Vec3 {
    const { start, dt } = this.#store.doc.peek().scenario;
    const frame = Number(start.cell);
    return mix(toScene(before, frame), toScene(state, frame), this.#lag / dt);
  }

  #drawnHeading({ before, state }: LiveMover): number | undefined {
    const share = this.#lag / this.#store.doc.peek().scenario.dt;
    return state.heading === undefined ? undefined : mixHeadings(before.heading ?? state.heading, state.heading, share);
  }

  /** As in the game, the camera turns with the mover, from wherever the user has put it. */
  #turnCameraTo(heading: number | undefined): void {
    const turns = !this.#pushed && !this.#store.stage.camera.peek().eye;
    if (heading !== undefined && this.#heading !== undefined && heading !== this.#heading && turns) {
      const turn = mixHeadings(this.#heading, heading, 1) - this.#heading;
      this.#store.stage.look(-radians(turn), 0);
    }
    this.#heading = heading;
  }

  #show(): void {
    const movers = new Map([...(this.#drive?.movers ?? [])].filter(([, mover]) => !mover.absent));
    const lead = movers.has(this.lead.peek()) ? this.lead.peek() : ([...movers.keys()].at(0) ?? 'a');
    const [a, b, leader] = [this.#drive?.movers.get('a'), movers.get('b'), movers.get(lead)];
    if (leader) {
      const height = leader.state.origin[2];
      this.#floor = leader.state.contact ? height : Math.min(this.#floor, height);
    }
    this.states.value = [...movers].map(([side, mover]) => [side, mover.state]);
    this.charge.value = this.#drive?.charges.get(lead);
    this.engineUnmoved.value = [...movers.values()].some((mover) => mover.unmoved);
    const headings = { a: a && this.#drawnHeading(a), b: b && this.#drawnHeading(b) };
    // An engine may leave the heading out of its rows.
    this.#turnCameraTo(headings[lead] ?? headings.a ?? headings.b);
    const crowd = this.#troupe && { ...this.#troupe, ...this.#drive?.films };
    const time = (this.#drive?.ticks ?? 0) - 1 + this.#lag / this.#store.doc.peek().scenario.dt;
    this.#store.stage.showLive(
      a && { a: this.#drawnAt(a), b: b && this.#drawnAt(b), headings, lead, floor: this.#floor, crowd, time },
    );
    const film = crowd?.[lead] ?? crowd?.a ?? crowd?.b;
    this.#offer(crowd && film && leader && nearestDoor(crowd, film, this.#drawnAt(leader)));
  }

  #offer(door: Door | undefined): void {
    const verb = door?.isOpen ? 'Shut' : 'Open';
    if (doorAction.peek()?.name !== door?.name || doorAction.peek()?.verb !== verb) {
      doorAction.value = door && { verb, name: door.name };
    }
  }
}
