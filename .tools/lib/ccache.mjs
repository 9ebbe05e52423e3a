import { findProgram, root } from './paths.mjs';

/** The variables that send compiles through ccache, if it is on PATH, and let several checkouts share results. */
export function ccacheVariables() {
  const ccache = findProgram('ccache');
  if (!ccache) {
    return { native: {}, emscripten: {} };
  }
  const shared = { CCACHE_BASEDIR: root, CCACHE_NOHASHDIR: '1' };
  return {
    native: { ...shared, CMAKE_CXX_COMPILER_LAUNCHER: ccache },
    emscripten: { ...shared, EM_COMPILER_WRAPPER: ccache },
  };
}
