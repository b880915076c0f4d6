/** The parts of a design's measurement: whether each is due, and making it. */
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import { buildModules, MODULES } from '../build/engine.ts';
import type { Sources } from '../build/elaborate.ts';
import { logicHash } from './logicHash.ts';
import { reportedVersion, tool } from '../toolchain/tools.ts';
import type { ToolName } from '../toolchain/tools.ts';
import type { Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { placeAndRoute } from './route.ts';
import { readMeasurement, saveMeasurement } from './store.ts';
import type { Measurement, Stamp } from './store.ts';
import { countXilinxCells, mapToEcp5 } from './synthesise.ts';
import { Workspace } from './workspace.ts';

export const PARTS = ['xilinx', 'ecp5', 'breakdown'] as const;
export type Part = (typeof PARTS)[number];

export interface Subject {
  id: string;
  sources: Sources;
  clockRatio: number;
  /** Where its measurement is kept. */
  file: string;
  /** Only a design that is one of a pair, unprotected and protected, has a breakdown. */
  paired?: DesignSpec;
}

export function hasPart({ paired }: Subject, part: Part): boolean {
  return part !== 'breakdown' || paired !== undefined;
}

let engine: Promise<void> | undefined;

/** A run that timed out is worth repeating only with more time. */
export function isDue({ file }: Subject, part: Part, hash: string, limitMinutes: number): boolean {
  const stored = readMeasurement(file)[part];
  if (stored?.logic !== hash) return true;
  return 'limitMinutes' in stored && stored.limitMinutes < limitMinutes;
}

async function stamp(netlist: Netlist, names: ToolName[]): Promise<Stamp> {
  const tools: Stamp['tools'] = {};
  for (const name of names) tools[name] = await reportedVersion(await tool(name));
  return { logic: logicHash(netlist), tools };
}

/** Saves the part, and returns it. */
export async function measurePart(
  { sources: { top }, clockRatio, file, paired }: Subject,
  part: Part,
  elaborated: Netlist,
  limitMinutes: number,
): Promise<Measurement> {
  const workspace = new Workspace();
  const measured: Measurement = {};
  try {
    if (part === 'xilinx') {
      const counts = await countXilinxCells(workspace, elaborated, top);
      measured.xilinx = { ...(await stamp(elaborated, ['yosys'])), ...counts };
    } else if (part === 'ecp5') {
      const mapped = await mapToEcp5(workspace, elaborated, top);
      const settings = { clockRatio, limitMinutes };
      const result = await placeAndRoute(workspace, { elaborated, mapped }, settings);
      measured.ecp5 = { ...(await stamp(elaborated, ['yosys', 'nextpnr-ecp5'])), ...result };
    } else if (paired) {
      // It imports the simulator, which the other parts do without.
      await (engine ??= buildModules(MODULES));
      const { measureBreakdown } = await import('./breakdown.ts');
      const breakdown = await measureBreakdown(workspace, paired);
      measured.breakdown = { ...(await stamp(elaborated, ['yosys'])), ...breakdown };
    }
  } finally {
    workspace.remove();
  }
  saveMeasurement(file, measured);
  return measured;
}
