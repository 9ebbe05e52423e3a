import { expect, test } from 'vitest';
import { hasRow } from '../../web/src/engine/track.ts';
import { inspect } from '../../web/src/state/inspection.ts';
import { showWhy } from '../../web/src/state/navigation.ts';
import { Store } from '../../web/src/state/store.ts';
import { engine, openStore, withScenario } from './support.ts';

test('the verdict, the tracks and the stops are those of the subject', async () => {
  const store = openStore('arrow-hill');
  expect(store.result.value.subject).toBe('mover');

  store.setSubject('fast arrow');

  const { verdict, a } = store.result.value;
  expect(verdict.text).toMatch(/^On both sides the fast arrow hits the ground at tick 9/);
  expect([hasRow(a.track, 0), hasRow(a.track, 1)]).toEqual([false, true]);
  expect(a.dealings).toEqual([{ first: 9, last: 9, kind: 'hit', text: 'hits the ground' }]);
  const { stalls } = await inspect(store.result.value, 9);
  expect(stalls.a.reason.sentence).toMatch(/^The terrain in 001D meets the fast arrow/);
  expect(store.canUndo.value).toBe(false);
});

test('a link keeps the subject, and another scenario drops it', () => {
  const store = openStore('door-held');
  store.setSubject('door');

  const reader = new Store(engine);
  reader.openLink(`#${store.fragment()}`);

  expect(reader.result.value.subject).toBe('door');
  expect(reader.authorHash.value).toBe(reader.result.value.hash);
  reader.openGalleryEntry('door-stuck');
  expect(reader.result.value.subject).toBe('mover');
});

test('Edit works on the mover, and a subject that is edited away is forgotten', () => {
  const store = openStore('head-stand');
  store.setSubject('drudge');

  store.setMode('edit');
  expect(store.result.value.subject).toBe('mover');
  store.setMode('compare');
  expect(store.result.value.subject).toBe('drudge');

  store.edit(withScenario(store.doc.value, { bodies: [] }));
  expect(store.result.value.subject).toBe('mover');
  expect(store.moment().subject).toBeUndefined();
});

test('a run that is made again is still about the subject', () => {
  const store = openStore('head-stand');
  store.setSubject('drudge');

  store.runAgain();

  expect(store.result.value.subject).toBe('drudge');
});

test('"Show why" turns to the body that the verdict speaks of', async () => {
  const store = openStore('tree-hides');

  showWhy(store);

  await expect.poll(() => store.cursor.tick.value).toBe(10);
  expect(store.result.value.subject).toBe('archer');
  expect(store.problem.value).toBeUndefined();
});

test('the steps name the body that is met', async () => {
  const { a } = await inspect(openStore('door-stuck').result.value, 20);

  expect(a.flat().flatMap(({ story }) => story.map(({ text }) => text))).toContainEqual(
    expect.stringMatching(/^Hit polygon \d of the door/),
  );
});
