/** Compiles each design of the catalogue, and writes its content where the site and the command fetch it. */
import { readFileSync } from 'node:fs';
import { RTL_FOLDER } from '../../hdl/catalogue/design.ts';
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import { SPECS } from '../../hdl/catalogue/index.ts';
import { compileDesign } from '../../web/core/elaboration/compile.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import {
  buildMeasured,
  gatherMeasured,
  measuredInputs,
  measuredOutputs,
} from '../measure/resolve.ts';
import { filesUnder, inProject } from '../support/paths.ts';
import { inParallel } from '../support/process.ts';
import { whenStale, writeFile } from '../support/steps.ts';
import { installedYosys, readTexts, sourcesOf } from './elaborate.ts';
import { ENGINE_WASM } from './engine.ts';

const BUILD_SCRIPTS = [
  'scripts/build/netlists.ts',
  'scripts/build/elaborate.ts',
  ...filesUnder('web/core/elaboration', /\.test\.ts$/),
];

function outputsOf({ id }: DesignSpec): Record<'netlist' | 'hierarchy' | 'entry', string> {
  return {
    netlist: `build/netlists/${id}.netlist`,
    hierarchy: `build/hierarchies/${id}.json`,
    entry: `build/figures/${id}.json`,
  };
}

async function buildNetlist(spec: DesignSpec): Promise<void> {
  const { id } = spec;
  const files = outputsOf(spec);
  const inputs = [...sourcesOf(spec).files, ...measuredInputs(id), ...BUILD_SCRIPTS, ENGINE_WASM];
  const outputs = [...Object.values(files), ...measuredOutputs(id)];
  await whenStale({ name: `netlist-${id}`, inputs, settings: spec, outputs }, async () => {
    console.log(`▸ Elaborating ${id}`);
    const texts = readTexts(spec.files, RTL_FOLDER);
    const { design, netlist } = await compileDesign(spec, texts, installedYosys).catch(
      (cause: unknown) => {
        throw new Error(`${id}: ${(cause as Error).message}`, { cause });
      },
    );
    const { hash, figures, content } = design;
    writeFile(files.netlist, content.netlist);
    writeFile(files.hierarchy, JSON.stringify(content.hierarchy));
    writeFile(files.entry, JSON.stringify({ hash, figures }));
    buildMeasured(id, netlist);
  });
}

export async function buildNetlists(): Promise<void> {
  loadWasm();
  await inParallel(SPECS, buildNetlist);
  const entries = SPECS.map(
    (spec) => `"${spec.id}":${readFileSync(inProject(outputsOf(spec).entry), 'utf8')}`,
  );
  writeFile('build/netlists/index.json', `{${entries.join(',')}}`);
  gatherMeasured();
}
