/** A copy of one of our designs, as a project. */
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import { filesForAnyParameters } from '../../../hdl/catalogue/variants.ts';
import { withBenchChanges } from './bench.ts';
import { BENCH_FILE } from './project.ts';
import type { ProjectFiles } from './project.ts';

/** `textOf` takes a path under `RTL_FOLDER`. */
export async function forkProject(
  spec: DesignSpec,
  textOf: (file: string) => string | Promise<string>,
): Promise<ProjectFiles> {
  const { id, top, parameters } = spec;
  const sources = filesForAnyParameters(spec);
  const texts = await Promise.all(sources.map(async (file) => [file, await textOf(file)] as const));
  const about = `# It is driven, checked and drawn as ${id} is. “top”, “parameters” and “sources” may change.\n`;
  const bench = about + withBenchChanges('', { design: id, top, parameters, sources });
  return { bench: BENCH_FILE, files: { ...Object.fromEntries(texts), [BENCH_FILE]: bench } };
}
