// The only importer of the WebAssembly module.
import createModule, { type LoadedWorld, type MainModule } from '../../../build/wasm/out/footfall.mjs';
import type { TextFile } from './document.ts';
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

/** A binding's value, or its error thrown. The caller states the type, which the binding's comment gives. */
export function unwrap<Value>(result: { value: unknown } | { error: Problem }): Value {
  if ('error' in result) {
    throw new InputError(result.error);
  }
  return result.value as Value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Reads a world file for one use, and frees it. */
export function withWorld<Value>(core: Core, { name, text }: TextFile, use: (world: LoadedWorld) => Value): Value {
  const world = unwrap<LoadedWorld>(core.loadWorld(text, name));
  try {
    return use(world);
  } finally {
    world.delete();
  }
}

export function loadCore(): Promise<Core> {
  return createModule().then(adoptWording);
}
