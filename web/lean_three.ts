import type { Plugin } from 'vite';

const SHADER = /\/three\/src\/renderers\/shaders\/Shader(Chunk|Lib)\/(\w+)\.glsl\.js$/;

/** What ShaderMaterial, LineMaterial and the stage's shaders use. Including any other throws "Can not resolve #include". */
const KEPT_CHUNKS =
  /^(common$|bsdfs|lights_pars_begin|lightprobes_pars|shadow|color|fog_|logdepthbuf_|clipping_|default_|premultiplied_|tonemapping_fragment)/;

/** Parts that WebGLRenderer always makes, each with as much as it asks of one that is never used. */
const STAND_INS: Record<string, string> = {
  'renderers/webxr/WebXRManager.js': `export class WebXRManager {
    enabled = false;
    isPresenting = false;
    getEnvironmentBlendMode() {}
    addEventListener() {}
    removeEventListener() {}
    dispose() {}
  }`,
  'renderers/webgl/WebGLEnvironments.js': 'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'renderers/webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'renderers/webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'renderers/webgl/WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
  'extras/BackgroundBlurGenerator.js': 'export class BackgroundBlurGenerator { dispose() {} }',
  'renderers/shaders/DFGLUTData.js': 'export const getDFGLUT = () => null;',
};

/**
 * Builds three.js from its source, without its stock materials' shaders and the parts in STAND_INS. A bundler cannot
 * drop these by itself, and the first frame would wait for them. So the stage may use only ShaderMaterials.
 */
export function leanThree(): Plugin {
  return {
    name: 'lean-three',
    apply: 'build',
    enforce: 'pre',
    resolveId(source, importer) {
      return source === 'three' ? this.resolve('three/src/Three.js', importer) : undefined;
    },
    load(id) {
      const [, folder, name] = SHADER.exec(id) ?? [];
      if (folder === 'Lib' && name !== 'vsm') {
        return 'export const vertex = undefined, fragment = undefined;';
      }
      if (folder === 'Chunk' && !KEPT_CHUNKS.test(name)) {
        return 'export default undefined;';
      }
      return STAND_INS[id.split('/three/src/')[1]];
    },
    // The source, unlike three's own bundle, has its shaders' comments and indentation.
    transform: (code, id) =>
      SHADER.test(id)
        ? { code: code.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').replace(/\s*\n\s*/g, '\n'), map: null }
        : null,
  };
}
