// Opens the scenarios, worlds and traces of a drop. Only one scene can be shown, and the lines say which that is.
import type { Doc, Side, TextFile } from '../engine/document.ts';
import { writeFragment } from '../engine/links.ts';
import { readScenario, readText, readTrace } from '../engine/own_files.ts';
import { firstWalk } from '../engine/places.ts';
import type { Store } from '../state/store.ts';
import type { Drop } from './drop.ts';
import { baseName, filesAt, isSameName, stemOf } from './paths.ts';
import { sidesToKeep } from './sides.ts';

/** Offers the user a world from an earlier drop. It is never taken unasked, since its name proves nothing. */
export interface EarlierWorld {
  file: File;
  use: () => unknown;
}

/** Nothing if it is broken, which its own line then says. */
async function readWorld({ engine }: Store, drop: Drop, file: File): Promise<TextFile | undefined> {
  return drop.attempt(file, async () => {
    const world = await readText(engine.core, file);
    engine.world({ world: world.text }, world.name);
    return world;
  });
}

function waitForWorld(drop: Drop, scenario: File, path: string, earlier?: EarlierWorld): void {
  const offer = earlier && isSameName(earlier.file.name, path);
  const action = offer ? { label: 'Use the one from the earlier drop', run: earlier.use } : undefined;
  drop.say(scenario, 'waiting', `it needs its world, “${path}”, so open that file too`, action);
}

/** Opens the document with some traces. One becomes side B, and two become A and B. */
async function show(store: Store, drop: Drop, doc: Doc, files: File[]): Promise<void> {
  const { engine } = store;
  const read: { file: File; side: Side }[] = [];
  for (const file of files) {
    const recording = await drop.attempt(file, async () => readTrace(engine.core, await readText(engine.core, file)));
    if (recording && read.length === 2) {
      drop.say(file, 'unused', 'not opened, since there are only two sides');
    } else if (recording) {
      read.push({ file, side: { rules: doc.a.rules, recording: { ...recording, name: baseName(file.name) } } });
    }
  }
  const [b, a] = read.toReversed();
  const document = { ...doc, a: a?.side ?? doc.a, b: b?.side ?? doc.b };
  const isNew = doc !== store.doc.peek();
  if (isNew && doc.place) {
    // A scenario at a place has no geometry, so it waits for the game's files as a link to one does.
    store.openLink(`#${writeFragment(engine, document, { view: '', camera: '', pose: [], hash: '' })}`);
  } else if (b || isNew) {
    store.open({ document });
  }
  for (const each of read) {
    drop.say(each.file, 'opened', `opened as side ${each === a ? 'A' : 'B'} of “${doc.scenario.name}”`);
  }
}

async function openScenario(store: Store, drop: Drop, file: File, earlier?: EarlierWorld): Promise<void> {
  const { core } = store.engine;
  const text = await readText(core, file);
  const readings: string[] = [];
  let doc = readScenario(core, text, undefined, readings);
  const worlds = typeof doc === 'string' ? filesAt(file.name, doc, drop.all('world')) : [];
  const namesakes = drop.all('trace').filter(({ name }) => stemOf(name) === stemOf(file.name));
  const [opened] = drop.having('opened', 'scenario');
  if (opened) {
    return drop.passOver(file, 'scenario', opened, [...worlds, ...namesakes]);
  }
  const [worldFile] = worlds;
  if (worlds.length > 1) {
    drop.sayOfEach(worlds, 'refused', 'another file has the same name, so open only the one that is meant');
  } else if (worldFile) {
    const world = await readWorld(store, drop, worldFile);
    doc = world ? readScenario(core, text, world, readings) : doc;
  }
  if (typeof doc === 'string') {
    return waitForWorld(drop, file, doc, earlier);
  }
  // Among several scenarios, a trace goes with the one of its own name.
  const traces = drop.all('scenario').length === 1 ? drop.all('trace') : namesakes;
  const scenario = { ...doc.scenario, name: doc.scenario.name || baseName(file.name) };
  await show(store, drop, { ...doc, scenario }, traces);
  const where = doc.place ? 'a place in the game’s data files' : (worldFile?.name ?? 'the world that it holds');
  drop.say(file, 'opened', [`opened as the scenario, in ${where}`, ...readings].join('; ').replace(/\.(;|$)/g, '$1'));
  drop.sayOfEach(worldFile ? [worldFile] : [], 'opened', `opened as the world of ${file.name}`);
}

async function openWorld(store: Store, drop: Drop, file: File): Promise<void> {
  const [shown] = [...drop.having('opened', 'scenario', 'world'), ...drop.all('dump')];
  const [waiting] = drop.having('waiting', 'scenario');
  if (shown || (waiting && file.name.includes('/'))) {
    const why = shown ? `the scene comes from ${shown.name}` : `it is not where ${waiting.name} says that its world is`;
    return drop.say(file, 'unused', `not opened, since ${why}`);
  }
  const world = (await readWorld(store, drop, file))?.text;
  if (world !== undefined) {
    const scenario = { ...firstWalk(store.engine, { world }), name: baseName(file.name) };
    store.open({ document: { ...sidesToKeep(store), world, scenario } });
    drop.say(file, 'opened', 'opened as a world, with a short walk in it');
  }
}

/** Traces that no scenario of the drop has taken are held against the open one, unless they came with another scene. */
async function openTraces(store: Store, drop: Drop): Promise<void> {
  const traces = drop.pending('trace');
  const [waiting] = drop.having('waiting', 'scenario');
  if (waiting) {
    drop.sayOfEach(traces, 'waiting', `it will open with ${waiting.name}`);
  } else if (drop.all('scenario', 'dump').length > 0 || store.blocker.peek()) {
    drop.sayOfEach(traces, 'unused', 'not opened, since its scenario is not');
  } else if (traces.length > 0) {
    await show(store, drop, store.doc.peek(), traces);
  }
}

export async function openOwnFiles(store: Store, drop: Drop, earlier?: EarlierWorld): Promise<void> {
  for (const file of drop.pending('scenario')) {
    await drop.attempt(file, () => openScenario(store, drop, file, earlier));
  }
  const [opened] = drop.having('opened', 'scenario');
  if (opened) {
    drop.sayOfEach(
      drop.having('waiting', 'scenario'),
      'unused',
      `not opened, since its world is missing, and ${opened.name} has one`,
    );
  }
  for (const file of drop.pending('world')) {
    await drop.attempt(file, () => openWorld(store, drop, file));
  }
  await openTraces(store, drop);
}
