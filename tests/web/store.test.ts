import { expect, test } from 'vitest';
import pinnedLinks from '../../fixtures/links/v1.json';
import { readLink, writeFragment } from '../../web/src/engine/links.ts';
import { setSlope } from '../../web/src/state/slope.ts';
import { Store } from '../../web/src/state/store.ts';
import { engine, linkWith, openStore, withScenario } from './support.ts';

test('a whole drag is one undo step', () => {
  const store = openStore();
  for (const angle of [31, 38, 45]) {
    setSlope(store, { angle });
  }
  store.endGesture();
  setSlope(store, { angle: 10 });

  store.undo();
  expect(store.result.value.slope.angle).toBe(45);
  store.undo();
  expect(store.result.value.slope.angle).toBe(30);
  expect(store.history.value.past).toEqual([]);
  store.redo();
  expect(store.result.value.b.track.speeds[30]).toBeCloseTo(4 * 0.5, 2);
});

test('unfinished JSON outlives other edits and other scenarios, and discarding it can be taken back', () => {
  const store = openStore();
  const { doc, result } = { doc: store.doc.value, result: store.result.value };
  store.typeDraft('{"na');
  expect(store.result.value).toBe(result);
  store.discardDraft();
  expect([store.draft.value, store.canUndo.value]).toEqual([undefined, false]);
  store.redo();

  store.setSide('b', undefined);
  store.edit(withScenario(store.doc.value, { dt: 0.05 }));
  expect(store.draft.value).toEqual({ text: '{"na', over: doc });
  store.openGalleryEntry('ledge');
  expect(store.draft.value).toBeUndefined();
  store.undo();
  store.discardDraft();
  expect([store.draft.value, store.doc.value.scenario.dt]).toEqual([undefined, 0.05]);
  store.undo();
  expect(store.draft.value.text).toBe('{"na');
});

test('the view travels in a link, and is not carried into another scenario of the same length', () => {
  const store = openStore();
  const plain = store.fragment();
  const viewOf = ({ look, cursor }) => [look.value, cursor.zoom.value, cursor.loop.value];
  const usual = viewOf(store);
  const look = () => {
    store.setLook({ side: 'b', chart: 'gap', sight: true });
    store.cursor.setSpans({ zoom: [10.5, 30], loop: [12, 20] });
  };
  expect(store.moment().view).toBe('offset');
  look();

  const reader = openStore('ledge');
  reader.openLink(store.fragment());
  expect(viewOf(reader)).toEqual(viewOf(store));
  store.openGalleryEntry('downhill');
  expect([viewOf(store), store.fragment()]).toEqual([usual, plain]);
  look();
  store.undo();
  expect(viewOf(store)).toEqual(usual);
  reader.openLink(store.fragment({ ...store.moment(), view: 'chart=constructor/zoom=9-900/loop=5-1.2.3/later/steps' }));
  expect([viewOf(reader), reader.tab.value]).toEqual([usual, 'steps']);
});

test('a link that cannot be shown hides the work and loses none of it', () => {
  const store = openStore();
  setSlope(store, { angle: 10 });
  store.openLink('#v1.abc');
  store.undo();
  expect([store.blocker.value, store.result.value.slope.angle]).toEqual([undefined, 10]);
  store.openLink('#v1.abc');
  store.openGalleryEntry('ledge');
  expect(store.history.value.past).toHaveLength(2);
});

test('a link keeps where a recording came from, and how its sweep began', async () => {
  const store = openStore();
  const text = (await store.result.value.inquiry.traceText('b')).replace('{', '{"source":"retail",');
  const { document } = readLink(
    engine,
    writeFragment(
      engine,
      { ...store.doc.value, b: { rules: 'retail', recording: { name: 'old', text, sweep: '{}' } } },
      store.moment(),
    ),
  );
  expect(document.b.recording).toMatchObject({ sweep: '{}', text: expect.stringContaining('"source":"retail"') });
});

test('a bad edit names its place and changes nothing', () => {
  const store = openStore();
  const { doc, result } = { doc: store.doc.value, result: store.result.value };
  expect(() => store.edit(withScenario(doc, { dt: 5 }))).toThrow(/^dt: /);
  expect(store.doc.value).toBe(doc);
  expect(store.result.value).toBe(result);
});

test('a link brings back the document, the moment and a recorded side', async () => {
  const store = openStore('ledge');
  const text = await store.result.value.inquiry.traceText('b');
  store.setSide('b', { rules: 'ace', recording: { name: '<b>port</b>.jsonl', text } });
  store.cursor.seek(25);
  store.showTab('cells');
  store.stage.aim({ mode: 'top', pose: { target: [1, 2, 3], yaw: 0.5, elevation: 1.5, distance: 9 } });

  const reader = new Store(engine);
  reader.openLink(`https://example.org/#${store.fragment()}`);

  expect(reader.doc.value).toEqual(store.doc.value);
  expect(reader.moment()).toEqual(store.moment());
  expect(reader.authorHash.value).toBe(reader.result.value.hash);
});

test.each(pinnedLinks.filter((link) => !link.place_world))(
  'a pinned link opens as it does natively: $about',
  (link) => {
    const comparison = engine.compare(readLink(engine, link.fragment).document, Infinity);
    comparison.dispose();
    expect([comparison.verdict.text, comparison.hash]).toEqual([link.verdict, link.hash]);
  },
);

test.each(['FFFE 4100 B000 3DD8 63DC', 'FEFF 0041 00B0 D83D DC63', 'EFBBBF 41 C2B0 F09F91A3'])(
  'the bytes %s are text',
  (hex) => {
    const bytes = Uint8Array.from(hex.match(/\w\w/g), (byte) => Number.parseInt(byte, 16));
    expect(engine.core.decodeText(bytes, 'saved.json')).toEqual({ value: 'A°👣' });
  },
);

test('a link cut short anywhere says so, and shows no scene', () => {
  const fragment = openStore().fragment();
  const store = openStore();
  for (let length = 3; length < fragment.length - 1; length++) {
    store.openLink(`#${fragment.slice(0, length)}`);
    expect(store.blocker.value?.message, `${length} characters`).toMatch(/cut short/);
    expect(store.result.value).toBeUndefined();
  }
});

test('a link that inflates past the limit is refused', () => {
  const store = openStore();
  store.openLink(linkWith(new Uint8Array(17 << 20).fill(32)));
  expect(store.blocker.value.message).toMatch(/16 MB/);
});

test('a worker gives the same run and the same sub-steps, however far in', async () => {
  const inputs = Array.from({ length: 40 }, (_, leg) => ({ ticks: 50, move: [leg % 2 ? -4 : 3, 0] }));
  const doc = withScenario(engine.galleryEntry('downhill').document, { inputs });
  const here = engine.compare(doc, Infinity);
  const there = await engine.compareInWorker(doc, new AbortController(), () => {});

  expect(there.hash).toBe(here.hash);
  // Out of order, and on both sides of a saved body.
  for (const tick of [1999, 257, 256, 1, 1025]) {
    const events = await there.inquiry.events('b', tick);
    expect(events[0].from.origin.map(Math.fround)).toEqual([...here.b.track.origins.slice(3 * tick - 3, 3 * tick)]);
    expect(events).toEqual(await here.inquiry.events('b', tick));
  }
  here.dispose();
  there.dispose();
});

test('playback loops, and a first play stops where the gap is widest after 3 s', () => {
  const store = new Store(engine, { autoplay: true });
  store.openGalleryEntry('downhill');
  const { cursor } = store;
  cursor.advance(89);
  expect(cursor.playing.value).toBe(true);
  cursor.advance(2);
  expect([cursor.playing.value, cursor.tick.value]).toEqual([false, 60]);

  cursor.setLoop([10, 20]);
  cursor.togglePlay();
  cursor.advance(9);
  expect(cursor.tick.value).toBe(19);
  cursor.advance(1);
  expect([cursor.playing.value, cursor.tick.value]).toEqual([true, 10]);
});

test('a run of over a million ticks, whose trace is allocated at once, has the rows of a short one', () => {
  const { document: doc } = engine.galleryEntry('downhill');
  const short = engine.compare(doc, Infinity);
  const inputs = [...doc.scenario.inputs, { ticks: 1_000_000 }];
  const long = engine.compare({ ...withScenario(doc, { inputs }), b: undefined }, Infinity);
  expect(long.a.track.rows).toBe(1_000_061);
  expect(long.a.track.origins.slice(0, 3 * 61)).toEqual(short.a.track.origins);
  short.dispose();
  long.dispose();
});
