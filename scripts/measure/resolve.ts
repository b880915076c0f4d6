/** Compares committed measurements with today's RTL: which are stale, and where each line now is. */
import { existsSync, readFileSync } from 'node:fs';
import { SPECS } from '../../hdl/catalogue/index.ts';
import { pairedIds } from '../../hdl/catalogue/pairs.ts';
import { logicHash } from './logicHash.ts';
import type {
  CriticalPath,
  MeasuredFigures,
  PathElement,
  PathSummary,
  ProtectionFigures,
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
  protection: ProtectionFigures;
}

function summarise({ start, end, elements }: CriticalPath<StoredElement>): PathSummary {
  const scopes = elements.slice(1, -1).map(({ scope }) => scope);
  return { from: start.register, to: end.register, scopes };
}

export function resolveMeasurement(measurement: Measurement, netlist: Netlist): Resolved {
  const { xilinx, ecp5, breakdown } = measurement;
  const hash = logicHash(netlist);
  const modules = modulesByScope(netlist);
  const figures: MeasuredFigures = {};
  if (xilinx) {
    const { logic, ...counts } = xilinx;
    figures.xilinx = { ...counts, stale: logic !== hash };
  }
  const protection: ProtectionFigures = {};
  if (breakdown) {
    const { logic, ...counts } = breakdown;
    protection.breakdown = { ...counts, stale: logic !== hash };
  }
  if (!ecp5) return { figures, paths: [], protection };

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
    protection: { ...protection, ...(paths[0] && { path: summarise(paths[0]) }) },
  };
}

/** What `buildMeasured` reads, besides the netlist. */
export function measuredInputs(id: string): string[] {
  const scripts = ['logicHash', 'resolve', 'store'].map((name) => `scripts/measure/${name}.ts`);
  return [...scripts, measurementFile(id)].filter((file) => existsSync(inProject(file)));
}

export function measuredOutputs(id: string): [figures: string, paths: string, protection: string] {
  return [
    `build/figures/${id}.measured.json`,
    `build/measured/paths/${id}.json`,
    `build/figures/${id}.protection.json`,
  ];
}

export function buildMeasured(id: string, netlist: Netlist): void {
  const { figures, paths, protection } = resolveMeasurement(
    readMeasurement(measurementFile(id)),
    netlist,
  );
  const [figuresFile, pathsFile, protectionFile] = measuredOutputs(id);
  writeFile(figuresFile, JSON.stringify(figures));
  writeFile(pathsFile, JSON.stringify(paths));
  writeFile(protectionFile, JSON.stringify(protection));
}

function gather(file: string, ids: string[], output: 0 | 2): void {
  const entries = ids.map(
    (id) => `"${id}":${readFileSync(inProject(measuredOutputs(id)[output]), 'utf8')}`,
  );
  writeFile(file, `{${entries.join(',')}}`);
}

export function gatherMeasured(): void {
  gather(
    'build/measured/figures.json',
    SPECS.map(({ id }) => id),
    0,
  );
  gather('build/measured/protection.json', pairedIds(SPECS), 2);
}
