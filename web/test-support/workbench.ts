// Compiles a user's project with the Yosys that set-up installs.
import { installedYosys } from '../../scripts/build/elaborate.ts';
import { loadWasm } from '../core/simulation/node.ts';
import { BenchFile, withBenchChanges } from '../core/workbench/bench.ts';
import { compileProject } from '../core/workbench/compile.ts';
import { fileText } from '../core/workbench/project.ts';

export function compileFiles({ bench = 'bench.yaml', files }, options = {}) {
  loadWasm();
  const file = new BenchFile(bench, files[bench]);
  const naming = { id: 'my-core', title: 'A core' };
  return compileProject(file, (path) => fileText(files, path), installedYosys, {
    ...naming,
    ...options,
  });
}

/** One file, `core.v` unless named, whose top module is `core`. */
export async function compileCore(text, bench, file = 'core.v') {
  const yaml = withBenchChanges('', { sources: [file], top: 'core', ...bench });
  return compileFiles({ files: { [file]: text, 'bench.yaml': yaml } });
}

export function problemsIn(compiling) {
  return compiling.then(
    () => [],
    (error) => error.problems ?? Promise.reject(error),
  );
}

export function withEdit(project, path, from, to) {
  const text = project.files[path].replace(from, to);
  if (text === project.files[path]) throw new Error(`${path} has no ${from}`);
  return { ...project, files: { ...project.files, [path]: text } };
}
