// The .NET SDK, for the C# examples.
import { delimiter, join } from 'node:path';
import { findCondaEnvironment } from './conda.mjs';
import { findProgram } from './paths.mjs';
import { Failure } from './process.mjs';

const QUIET = { DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_NOLOGO: '1', DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };

/**
 * The variables under which `dotnet` runs: the system's if it has one, and otherwise conda-forge's.
 * @returns {Promise<Record<string, string>>}
 */
export async function findDotnet() {
  if (findProgram('dotnet')) {
    return QUIET;
  }
  const prefix = await findCondaEnvironment('.tools/dotnet_environment.yml');
  if (!prefix) {
    throw new Failure('install micromamba, or the .NET SDK from version 8 on');
  }
  const folder = join(prefix, 'lib/dotnet');
  return { ...QUIET, DOTNET_ROOT: folder, PATH: folder + delimiter + process.env.PATH };
}
