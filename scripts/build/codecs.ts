/**
 * The Zarr codecs of numcodecs compile their calls into WebAssembly with `Function`, which the
 * content security policy forbids. The site's copies make the same calls without compiling.
 */
import type { Plugin } from 'vite';

const CODECS = /[\\/]numcodecs[\\/]dist[\\/](blosc|lz4|zstd)\.js$/;
const COMPILER = /function (\w+)\((\w+)\) \{\s*var \w+ = Function;/;

/** `names` are the parameters of the function that Embind would have compiled. */
const INTERPRETER = `
function callerOf(names) {
  return (...values) => {
    const given = Object.fromEntries(values.map((value, at) => [names[at], value]));
    return (...inputs) => {
      const destructors = [];
      const wired = inputs.map((input, at) => given['argType' + at].toWireType(destructors, input));
      const result = given.invoker(given.fn, ...wired);
      given.runDestructors(destructors);
      return given.retType.fromWireType(result);
    };
  };
}`;

export function codecsWithoutEval(): Plugin {
  return {
    name: 'codecs-without-eval',
    transform: {
      filter: { id: CODECS },
      handler(code, id) {
        if (!COMPILER.test(code))
          this.error(`${id} has changed. It may no longer need this plugin.`);
        const replaced = code.replace(COMPILER, 'function $1($2) { return callerOf($2);');
        return { code: replaced + INTERPRETER, map: null };
      },
    },
  };
}
