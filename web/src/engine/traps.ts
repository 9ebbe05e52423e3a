import type { Core, Given } from './module.ts';

/** What a search round a location found. core/hunt/traps.hpp explains each field. */
export type TrapReport = Given<Core['trapsNear']>;
export type TriedSpot = TrapReport['spots'][number];
