/** Elaborates each design, checks its roles, and measures its schedule. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { signalsOf } from '../../hdl/catalogue/roles/thesis.ts';
import { SPECS } from '../../hdl/catalogue/index.ts';
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import type { SimulatedFigures } from '../../web/core/design.ts';
import { asNetlist } from '../../web/core/elaboration/yosysNetlist.ts';
import type { Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import {
  buildMeasured,
  gatherMeasured,
  measuredInputs,
  measuredOutputs,
} from '../measure/resolve.ts';
import { inProject } from '../support/paths.ts';
import { inParallel } from '../support/process.ts';
import { whenStale, writeFile } from '../support/steps.ts';
import { elaborate, sourcesOf } from './elaborate.ts';
import { ENGINE_WASM } from './engine.ts';
import { withoutMemories } from '../../web/core/elaboration/memories.ts';

const BUILD_SCRIPTS = ['netlists', 'elaborate', 'declarations', 'memories'].map(
  (name) => `scripts/build/${name}.ts`,
);

export async function compileDesign(
  design: DesignSpec,
): Promise<{ bytes: Uint8Array; figures: SimulatedFigures; netlist: Netlist }> {
  // The engine may not exist until the step before this one has run.
  const { loadWasm } = await import('../../web/core/simulation/node.ts');
  const sources = sourcesOf(design);
  const netlist = asNetlist(await elaborate(sources));
  const simulated = await withoutMemories(sources, netlist);
  const circuit = loadWasm().Circuit.fromYosysJson(JSON.stringify(simulated));
  try {
    circuit.widths(signalsOf([design.drawing?.roles, design.protection?.statusPort]));
    const registers = circuit.outline().signals.filter(({ kind }) => kind === 'register');
    const figures = {
      cyclesPerByte: circuit.steadyCyclesPerByte(design.protocol, 64 * design.periodBlocks),
      registerBits: registers.reduce((total, { width }) => total + width, 0),
    };
    return { bytes: circuit.toBytes(), figures, netlist };
  } finally {
    circuit.free();
  }
}

function figuresFile(design: DesignSpec): string {
  return `build/figures/${design.id}.json`;
}

async function buildNetlist(design: DesignSpec): Promise<void> {
  const netlistFile = `build/netlists/${design.id}.netlist`;
  const inputs = [
    ...sourcesOf(design).files,
    ...measuredInputs(design.id),
    ...BUILD_SCRIPTS,
    ENGINE_WASM,
  ];
  const outputs = [netlistFile, figuresFile(design), ...measuredOutputs(design.id)];
  await whenStale({ name: `netlist-${design.id}`, inputs, settings: design, outputs }, async () => {
    console.log(`▸ Elaborating ${design.id}`);
    const { bytes, figures, netlist } = await compileDesign(design).catch((error: unknown) => {
      throw new Error(`${design.id}: ${(error as Error).message}`, { cause: error });
    });
    writeFile(netlistFile, bytes);
    writeFile(
      figuresFile(design),
      JSON.stringify({
        hash: createHash('sha256')
          .update(JSON.stringify(design))
          .update(bytes)
          .digest('hex')
          .slice(0, 20),
        figures,
      }),
    );
    buildMeasured(design.id, netlist);
  });
}

export async function buildNetlists(): Promise<void> {
  await inParallel(SPECS, buildNetlist);
  const entries = SPECS.map(
    (design) => `"${design.id}":${readFileSync(inProject(figuresFile(design)), 'utf8')}`,
  );
  writeFile('build/netlists/index.json', `{${entries.join(',')}}`);
  gatherMeasured();
}
