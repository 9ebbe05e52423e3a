// The only importer of the WebAssembly module.
import createModule, { type MainModule } from '../../../build/wasm/out/footfall.mjs';
import { adoptWording } from './wording.ts';

export type {
  GameFiles,
  LiveMover as CoreMover,
  LoadedWorld,
  OpenCapture,
  OpenLog,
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

export type Result = { value: unknown } | { error: Problem };

/** A binding's value, or its error thrown. The caller states the type, which the binding's comment gives. */
export function unwrap<Value>(result: Result): Value {
  if ('error' in result) {
    throw new InputError(result.error);
  }
  return result.value as Value;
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
