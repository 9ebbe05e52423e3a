import { batch, computed } from '@preact/signals';
import { state, write } from './writing.ts';

export type Span = readonly [from: number, to: number];

/** The moment that is being looked at, and its playback. Times are in ticks. */
export class Cursor {
  /** It falls between ticks only during playback. */
  readonly time = state(0);
  readonly tick = computed(() => Math.floor(this.time.value));
  readonly subStep = state(0);
  readonly lastTick = state(0);
  /** The tick under the pointer, which the stage shows in place of `time`. */
  readonly preview = state<number | undefined>(undefined);
  readonly shown = computed(() => this.preview.value ?? this.time.value);
  /** A share of real time. */
  readonly rate = state(1);
  readonly loop = state<Span | undefined>(undefined);
  /** The ticks that the timeline shows, if not all of them. */
  readonly zoom = state<Span | undefined>(undefined);
  readonly #playback = state<{ until?: number; rate?: number } | undefined>(undefined);
  readonly playing = computed(() => this.#playback.value !== undefined);
  /** The user, or the author of a link, chose this tick. */
  readonly chosen = state(false);

  seek(tick: number, subStep = 0): void {
    batch(() => {
      write(this.#playback, undefined);
      write(this.preview, undefined);
      write(this.time, Math.max(0, Math.min(Math.round(tick), this.lastTick.peek())));
      write(this.subStep, subStep);
      write(this.chosen, true);
    });
  }

  pause(): void {
    if (this.playing.peek()) {
      this.seek(this.tick.peek());
    }
  }

  togglePlay(): void {
    if (this.playing.peek()) {
      this.pause();
      return;
    }
    const [from, to] = this.loop.peek() ?? [0, this.lastTick.peek()];
    const time = this.time.peek();
    batch(() => {
      this.seek(time < from || time >= to ? from : time);
      write(this.#playback, {});
    });
  }

  /** Plays from the start once, at a rate of its own. With a rate of Infinity it goes straight to the end. */
  playOnce(until: number, rate: number): void {
    batch(() => {
      this.seek(rate === Infinity ? until : 0);
      write(this.chosen, false);
      write(this.#playback, rate === Infinity ? undefined : { until, rate });
    });
  }

  /** Moves playback on by what would be `ticks` at full speed. */
  advance(ticks: number): void {
    const playback = this.#playback.peek();
    if (!playback) {
      return;
    }
    const time = this.time.peek() + ticks * (playback.rate ?? this.rate.peek());
    const loop = this.loop.peek();
    const end = Math.min(playback.until ?? Infinity, this.lastTick.peek());
    batch(() => {
      write(this.time, loop && time >= loop[1] ? loop[0] : Math.min(time, end));
      if (!loop && time >= end) {
        write(this.#playback, undefined);
      }
    });
  }

  /** Shows the tick under the pointer, unless the run is playing. */
  hover(tick: number | undefined): void {
    write(this.preview, this.playing.peek() ? undefined : tick);
  }

  setRate(rate: number): void {
    write(this.rate, rate);
  }

  setLoop(loop: Span | undefined): void {
    write(this.loop, loop);
  }

  setZoom(zoom: Span | undefined): void {
    write(this.zoom, zoom);
  }

  /** Replaces both. One that does not lie within the run is passed over. */
  setSpans({ zoom, loop }: { zoom?: Span; loop?: Span }): void {
    const within = (span?: Span): Span | undefined =>
      span && span[0] < span[1] && span[1] <= this.lastTick.peek() ? span : undefined;
    write(this.zoom, within(zoom));
    write(this.loop, within(loop));
  }

  /** A cursor at the end of a run stays at its end. */
  setLastTick(lastTick: number): void {
    const previous = this.lastTick.peek();
    if (lastTick !== previous) {
      batch(() => {
        write(this.lastTick, lastTick);
        write(this.time, this.time.peek() === previous ? lastTick : Math.min(this.time.peek(), lastTick));
        this.setSpans({});
      });
    }
  }
}
