/** Sets committed measurements against today's RTL: which are stale, and where each line now is. */
import { existsSync, readFileSync } from 'node:fs';
import { SPECS } from '../../hdl/catalogue/index.ts';
import { logicHash } from './logicHash.ts';
import type {
  CriticalPath,
  MeasuredFigures,
  PathElement,
} from '../../web/core/figures/measured/types.ts';
import { inProject } from '../support/paths.ts';
import { writeFile } from '../support/steps.ts';
import { modulesByScope, positionOf } from '../../web/core/elaboration/yosysNetlist.ts';
import type { Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { measurementFile, readMeasurement } from './store.ts';
import type { Measurement, StoredElement } from './store.ts';

export interface Resolved {
  figures: MeasuredFigures;
  paths: CriticalPath[];
}

export function resolveMeasurement({ xilinx, ecp5 }: Measurement, netlist: Netlist): Resolved {
  const hash = logicHash(netlist);
  const modules = modulesByScope(netlist);
  const figures: MeasuredFigures = {};
  if (xilinx) {
    const { logic, ...counts } = xilinx;
    figures.xilinx = { ...counts, stale: logic !== hash };
  }
  if (!ecp5) return { figures, paths: [] };

  const { logic, paths = [], ...result } = ecp5;
  const stale = logic !== hash;
  const locate = ({ anchor, ...element }: StoredElement): PathElement => {
    // In changed logic the same anchor may name another cell.
    const module = stale ? undefined : modules.get(element.scope);
    const found = module?.cells[anchor] ?? module?.netnames[anchor] ?? module;
    return { ...element, source: found && positionOf(found.attributes) };
  };
  return {
    figures: { ...figures, ecp5: { ...result, stale } },
    paths: paths.map((path) => ({ ...path, elements: path.elements.map(locate) })),
  };
}

/** What `buildMeasured` reads, besides the netlist. */
export function measuredInputs(id: string): string[] {
  const scripts = ['logicHash', 'resolve', 'store'].map((name) => `scripts/measure/${name}.ts`);
  return [...scripts, measurementFile(id)].filter((file) => existsSync(inProject(file)));
}

export function measuredOutputs(id: string): [figures: string, paths: string] {
  return [`build/figures/${id}.measured.json`, `build/measured/paths/${id}.json`];
}

export function buildMeasured(id: string, netlist: Netlist): void {
  const { figures, paths } = resolveMeasurement(readMeasurement(measurementFile(id)), netlist);
  const [figuresFile, pathsFile] = measuredOutputs(id);
  writeFile(figuresFile, JSON.stringify(figures));
  writeFile(pathsFile, JSON.stringify(paths));
}

export function gatherMeasured(): void {
  const entries = SPECS.map(
    ({ id }) => `"${id}":${readFileSync(inProject(measuredOutputs(id)[0]), 'utf8')}`,
  );
  writeFile('build/measured/figures.json', `{${entries.join(',')}}`);
}
