/** Each design's tree of instances, with the values that their parameters take, for the Source view. */
import { SPECS } from '../../../hdl/catalogue/index.ts';
import type { Instance } from './instance.ts';
import { asNetlist, modulesByScope, positionOf } from './yosysNetlist.ts';
import { inParallel } from '../../../scripts/support/process.ts';
import { whenStale, writeFile } from '../../../scripts/support/steps.ts';
import { elaborate, sourcesOf } from '../../../scripts/build/elaborate.ts';
import type { Sources } from '../../../scripts/build/elaborate.ts';
import { parametersByScope } from './parameters.ts';

const BUILD_SCRIPTS = ['hierarchies', 'parameters'].map((name) => `scripts/build/${name}.ts`);

async function hierarchy(sources: Sources): Promise<Instance> {
  // Only the instances are wanted, and the gates are most of a netlist.
  const modules = modulesByScope(asNetlist(await elaborate(sources, ['delete t:$*'])));
  const values = await parametersByScope(sources);

  function instance(path: string, name: string, placedAt?: number): Instance {
    const { attributes = {}, cells = {} } = modules.get(path) ?? {};
    const [definition, own] = [positionOf(attributes), values.get(path)];
    if (!definition || !own) throw new Error(`Yosys did not describe the instance “${path}”.`);
    const children = Object.entries(cells)
      .map(([child, cell]) =>
        instance(path ? `${path}.${child}` : child, child, positionOf(cell.attributes)?.line),
      )
      .sort(
        (left, right) =>
          (left.placedAt ?? 0) - (right.placedAt ?? 0) ||
          left.name.localeCompare(right.name, 'en', { numeric: true }),
      );
    const file = definition.file.replace('hdl/rtl/', '');
    return { path, name, ...own, file, line: definition.line, placedAt, children };
  }
  return instance('', sources.top);
}

export async function buildHierarchies(): Promise<void> {
  await inParallel(SPECS, (design) => {
    const sources = sourcesOf(design);
    const output = `build/hierarchies/${design.id}.json`;
    const inputs = [...sources.files, ...BUILD_SCRIPTS];
    return whenStale(
      { name: `hierarchy-${design.id}`, inputs, settings: sources, outputs: [output] },
      async () => writeFile(output, JSON.stringify(await hierarchy(sources))),
    );
  });
}
