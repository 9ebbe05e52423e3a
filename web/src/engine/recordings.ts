// What the core makes of a packet capture or a position log. docs/recordings.md explains the words.
import type { Numbered } from './imports.ts';
import type { Given, OpenRecording } from './module.ts';

export type Examined = Given<OpenRecording['examine']>;
export type Fact = Examined['facts'][number];
export type TrackOverview = Given<OpenRecording['overview']>;
export type Leg = TrackOverview['legs'][number]['leg'];

/** A few seconds of a recording, as a document and the fixes to draw over it. */
export type RecordedScene = Given<OpenRecording['around']>;
export type Bystander = RecordedScene['bystanders'][number];
/** With the leg that ends at it. */
export type Fix = Bystander['fixes'][number];

export type SceneRequest =
  { kind: 'finding'; index: number } | { kind: 'around' | 'playedFrom'; track: number; time: number };

/** What a recording is held against: a world's text, or else the game's files, which also give objects their shapes. */
export interface RecordingSetting {
  world?: string;
  game?: Numbered<File[]>;
  rules: string;
}
