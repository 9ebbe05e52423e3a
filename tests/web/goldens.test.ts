// The goldens that the native tests check, against the WebAssembly build.
import { expect, test } from 'vitest';
import { subSteps } from '../../web/src/engine/events.ts';
import { exactRows } from '../support/exact_rows.mjs';
import { engine } from './support.ts';

const files = import.meta.glob('../../fixtures/**/*.{scenario.json,world.json,trace.jsonl,steps.jsonl,last-row.json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const texts = new Map(Object.entries(files).map(([path, text]) => [path.replace('../../fixtures/', ''), text]));
const stemsOf = (ending) =>
  [...texts.keys()].filter((path) => path.endsWith(ending)).map((path) => path.slice(0, -ending.length));

function run(stem) {
  const name = `${stem}.scenario.json`;
  const findWorld = (path) => ({ name: path, text: texts.get(new URL(path, `file:///${name}`).pathname.slice(1)) });
  return engine.compare(engine.openScenario({ name, text: texts.get(name) }, findWorld), Infinity);
}

const goldens = stemsOf('.scenario.json').filter((stem) => texts.has(`${stem}.trace.jsonl`));

test('every golden is found', () => {
  expect(goldens.filter((stem) => /^(scenarios|rules)\//.test(stem)).length).toBeGreaterThanOrEqual(246);
  expect(goldens.filter((stem) => stem.startsWith('controls/')).length).toBeGreaterThanOrEqual(36);
  expect(goldens.filter((stem) => stem.startsWith('client/')).length).toBeGreaterThanOrEqual(21);
  expect(goldens.filter((stem) => stem.startsWith('bodies/')).length).toBeGreaterThanOrEqual(71);
  expect(goldens.filter((stem) => stem.startsWith('bodies/camera/')).length).toBeGreaterThanOrEqual(6);
  expect(goldens.filter((stem) => /^rules\/(quiver|lintel|drifter|hidden)-/.test(stem)).length).toBeGreaterThanOrEqual(
    8,
  );
});

test.each(goldens)('%s matches bit for bit', async (stem) => {
  const comparison = run(stem);
  const actual = exactRows(await comparison.inquiry.traceText('a'));
  comparison.dispose();
  expect(actual).toEqual(exactRows(texts.get(`${stem}.trace.jsonl`)));
});

test('a crowd of 200 ends on its golden’s last row', async () => {
  const comparison = run('speed/crowd-200');
  const lastRow = (await comparison.inquiry.traceText('a')).trim().split('\n').at(-1);
  comparison.dispose();
  expect(exactRows(lastRow)).toEqual(exactRows(texts.get('speed/crowd-200.last-row.json')));
});

test.each(stemsOf('.steps.jsonl'))('%s has the same sub-steps under the page’s observer', async (stem) => {
  const comparison = run(stem.replace('steps/', 'scenarios/'));
  const actual = [];
  for (let tick = 1; tick <= comparison.lastTick; tick++) {
    const parts = subSteps(await comparison.inquiry.events('a', tick));
    actual.push(
      ...parts
        .flat()
        .filter((event) => event.type === 'offset')
        .map((event) => [tick, ...event.offset.map((x) => Math.fround(x) + 0)]),
    );
  }
  comparison.dispose();
  expect(actual).toEqual(exactRows(texts.get(`${stem}.steps.jsonl`)).map((row) => [row.tick, ...row.adjusted]));
});
