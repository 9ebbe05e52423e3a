// The only importer of the WebAssembly module.
import createModule, { type MainModule } from '../../../build/wasm/out/footfall.mjs';
import { adoptWording } from './wording.ts';

export type {
  GameFiles,
  LiveMover as CoreMover,
  LoadedWorld,
  OpenCapture,
  OpenLog,
  OpenRecording,
  OpenSpawns,
  Session,
} from '../../../build/wasm/out/footfall.mjs';
export type Core = MainModule;

export interface Problem {
  file: string;
  place: string;
  cause: string;
}

/** Bad input, as the core reports it. */
export class InputError extends Error implements Problem {
  readonly file: string;
  readonly place: string;
  override readonly cause: string;

  constructor({ file = '', place = '', cause }: Partial<Problem> & { cause: string }) {
    super([file, place, cause].filter(Boolean).join(': '));
    this.file = file;
    this.place = place;
    this.cause = cause;
  }
}

export type Result<Value> = { value: Value } | { error: Problem };

/** The type of what a binding gives when it gives anything, as the build generates it from the C++. */
export type Given<Binding> = Binding extends (...args: never) => infer Returned
  ? Returned extends { value: infer Value }
    ? NonNullable<Value>
    : never
  : never;

/** A binding's value, or its error thrown. */
export function unwrap<Value>(result: Result<Value>): Value {
  if ('error' in result) {
    throw new InputError(result.error);
  }
  return result.value;
}

const REPORT_MILLISECONDS = 100;

/** The core reports its progress far more often than a page should hear of it. */
export function throttled<Args extends unknown[]>(report: (...args: Args) => void): (...args: Args) => void {
  let reportedAt = 0;
  return (...args) => {
    if (performance.now() - reportedAt > REPORT_MILLISECONDS) {
      reportedAt = performance.now();
      report(...args);
    }
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For an `import()`, whose own error means nothing to a user. */
export function fetched<Part>(part: Promise<Part>): Promise<Part> {
  return part.catch(() => {
    throw new Error('This needs a part of the page that could not be fetched. Check the connection, and reload.');
  });
}

export function loadCore(): Promise<Core> {
  return createModule().then(adoptWording);
}
