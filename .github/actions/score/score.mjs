// The action's first step: finds Footfall, and runs `footfall check` as the SCORE_ variables say. It needs only Node.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BAD_INPUT = 2;

/** @param {string} name */
const input = (name) => process.env[`SCORE_${name}`]?.trim() ?? '';

/** The tarball of the release that this action came with, or of the latest if it came from a branch or a commit. */
function releaseAddress() {
  const [repository, ref] = [input('ACTION_REPOSITORY'), input('ACTION_REF')];
  if (!repository) {
    throw new Error('this is a copy of the action, so give it "footfall": the path or address of footfall.tgz');
  }
  const release = /^v\d/.test(ref) ? `download/${ref}` : 'latest/download';
  return `${process.env.GITHUB_SERVER_URL}/${repository}/releases/${release}/footfall.tgz`;
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`${address} could not be fetched (${response?.status ?? 'no answer'}): set the input "footfall"`);
  }
  return Buffer.from(await response.arrayBuffer());
}

/**
 * The tarball has no dependencies, so to unpack it is to install it.
 * @param {string} folder
 * @returns {Promise<{ command: string[], scenarios?: string }>}
 */
async function findFootfall(folder) {
  const source = input('FOOTFALL') || releaseAddress();
  const isAddress = /^https?:\/\//.test(source);
  if (!isAddress && !existsSync(source)) {
    throw new Error(`the input "footfall" names ${source}, and there is no such file`);
  }
  if (!isAddress && !source.endsWith('.tgz')) {
    return { command: [resolve(source)] };
  }
  writeFileSync(join(folder, 'footfall.tgz'), isAddress ? await download(source) : readFileSync(source));
  // By a relative name, since GNU tar takes C: for a host.
  if (spawnSync('tar', ['-xzf', 'footfall.tgz'], { cwd: folder, stdio: 'inherit' }).status !== 0) {
    throw new Error(`${source} could not be unpacked`);
  }
  return {
    command: [process.execPath, join(folder, 'package/dist/package/bin.js')],
    scenarios: join(folder, 'package/fixtures/scenarios'),
  };
}

/**
 * @param {string} reports
 * @param {string | undefined} usualScenarios
 */
function checkArguments(reports, usualScenarios) {
  const scenarios = input('SCENARIOS') || usualScenarios;
  if (!input('ENGINE') || !scenarios) {
    throw new Error(`the input "${scenarios ? 'engine' : 'scenarios'}" is needed`);
  }
  const options = {
    engine: input('ENGINE'),
    rules: input('RULES'),
    tolerance: input('TOLERANCE'),
    baseline: input('BASELINE'),
    timeout: input('TIMEOUT'),
    'base-url': input('BASE_URL'),
    markdown: join(reports, 'summary.md'),
    html: join(reports, 'report.html'),
    json: join(reports, 'report.json'),
    junit: join(reports, 'junit.xml'),
  };
  const flags = Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}=${value}`] : []));
  const paths = scenarios.split('\n').flatMap((line) => (line.trim() ? [line.trim().replace(/^-/, './-')] : []));
  return ['check', ...paths, ...flags];
}

/**
 * @param {string} variable Names one of the runner's files.
 * @param {string} text
 */
function tellRunner(variable, text) {
  const file = process.env[variable];
  if (file) {
    appendFileSync(file, text);
  }
}

async function score() {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'footfall-'));
  const reports = join(folder, 'reports');
  mkdirSync(reports);
  const { command, scenarios } = await findFootfall(folder);
  const [program, ...args] = [...command, ...checkArguments(reports, scenarios)];
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) {
    throw error;
  }
  if (existsSync(join(reports, 'summary.md'))) {
    tellRunner('GITHUB_STEP_SUMMARY', readFileSync(join(reports, 'summary.md'), 'utf8'));
    tellRunner('GITHUB_OUTPUT', `reports=${reports}\n`);
  }
  return status ?? BAD_INPUT;
}

process.exitCode = await score().catch((error) => {
  console.error(`::error::${error.message}`);
  return BAD_INPUT;
});
