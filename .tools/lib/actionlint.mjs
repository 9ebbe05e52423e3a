// actionlint, over the workflows, the example workflow and the steps of the action that users run.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCondaEnvironment, pathWith } from './conda.mjs';
import { findProgram, root } from './paths.mjs';
import { Failure, run } from './process.mjs';

/**
 * actionlint reads only the inputs of an action, so its steps are given to it as a workflow with the same inputs.
 * @param {string} name
 */
function writeAsWorkflow(name) {
  const action = readFileSync(join(root, '.github/actions', name, 'action.yml'), 'utf8');
  const [inputs] = /^inputs:\n(?: .*\n)+/m.exec(action) ?? [''];
  const steps = action.slice(action.indexOf('  steps:\n'));
  const trigger = `on:\n  workflow_dispatch:\n${inputs.replace(/^(?=.)/gm, '    ')}`;
  const file = join(root, 'build', `${name}-action.yml`);
  mkdirSync(join(root, 'build'), { recursive: true });
  writeFileSync(file, `${trigger}jobs:\n  action:\n    runs-on: ubuntu-latest\n${steps.replace(/^(?=.)/gm, '  ')}`);
  return file;
}

export async function actionlint() {
  const prefix = await findCondaEnvironment('.tools/actionlint_environment.yml');
  if (!prefix && !findProgram('actionlint')) {
    throw new Failure('install micromamba or actionlint');
  }
  const workflows = readdirSync(join(root, '.github/workflows')).map((name) => `.github/workflows/${name}`);
  const files = [...workflows, 'docs/examples/score-workflow.yml', writeAsWorkflow('score')];
  await run('actionlint', files, { env: prefix ? { PATH: pathWith(prefix) } : {} });
}
