/** Place and route on the ECP5-85F. */
import type { Ecp5Area } from '../../web/core/figures/measured/types.ts';
import { tool } from '../toolchain/tools.ts';
import type { Module, Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { isCrowded, spacerCells } from './spread.ts';
import type { StoredEcp5 } from './store.ts';
import { readTiming } from './timing.ts';
import type { TimingReport } from './timing.ts';
import { failure } from './workspace.ts';
import type { Outcome, Workspace } from './workspace.ts';

/** The part's number of LUT4s, which is also its number of flip-flops. */
const CAPACITY = 83_640;

const FLAGS = [
  ...['--85k', '--speed', '6', '--out-of-context', '--seed', '1'],
  // No design meets this target, so each is made as fast as it will go.
  ...['--freq', '250', '--timing-allow-fail'],
];
const PACKED = ['--placer', 'static'];
const SPREAD = ['--placer', 'heap', '--threads', '1'];
/**
 * Far quicker on carry chains. PyPI's build refuses it as a flag, so it is given as a setting,
 * which that build ignores.
 */
const PARALLEL_REFINER = { 'placerHeap/parallelRefine': 1 };

const NO_ROOM = /ERROR: Unable to (place cell|find legal placement)/;

/** The LUT count is nextpnr's if it got as far as packing the design, and otherwise Yosys's. */
export function areaOf({ cells }: Module, log = '', spacers = 0): Ecp5Area {
  const count = (type: string): number =>
    Object.values(cells).filter((cell) => cell.type === type).length;
  const packed = /TRELLIS_COMB: +(\d+)\//.exec(log)?.[1];
  return {
    luts: packed ? Number(packed) - spacers : count('LUT4') + 2 * count('CCU2C'),
    flipFlops: count('TRELLIS_FF'),
    carries: count('CCU2C'),
    ...(count('DP16KD') > 0 && { blockRams: count('DP16KD') }),
  };
}

/** The result to store for a run that did not fit or timed out. Undefined for any other failure. */
export function shortfall(
  area: Ecp5Area,
  { ending, output }: Outcome,
  limitMinutes: number,
): StoredEcp5 | undefined {
  if (Math.max(area.luts, area.flipFlops) > CAPACITY || NO_ROOM.test(output))
    return { outcome: 'too-large', area };
  return ending === 'timed-out' ? { outcome: 'timed-out', area, limitMinutes } : undefined;
}

interface RouteSettings {
  clockRatio: number;
  limitMinutes: number;
  /** Whether to add spacer cells. By default, only for a crowded design. */
  spread?: boolean;
}

export async function placeAndRoute(
  workspace: Workspace,
  designs: { elaborated: Netlist; mapped: Module },
  settings: RouteSettings,
): Promise<StoredEcp5> {
  const { elaborated, mapped } = designs;
  const { clockRatio, limitMinutes, spread = isCrowded(areaOf(mapped)) } = settings;
  const spacers = spread ? spacerCells() : {};
  // With no other name to choose, nextpnr calls each clock after its port.
  const netnames = Object.entries(mapped.netnames).filter(([name]) => name in mapped.ports);
  workspace.write('placed.json', {
    modules: {
      top: {
        ...mapped,
        cells: { ...mapped.cells, ...spacers },
        netnames: Object.fromEntries(netnames),
        ...(spread && { settings: PARALLEL_REFINER }),
      },
    },
  });
  const nextpnr = await tool('nextpnr-ecp5');
  const files = ['--json', 'placed.json', '--report', 'report.json'];
  const flags = [...FLAGS, ...(spread ? SPREAD : PACKED), ...files];
  const outcome = await workspace.runLimited(nextpnr, flags, limitMinutes);
  const area = areaOf(mapped, outcome.output, Object.keys(spacers).length);
  if (outcome.ending !== 'finished') {
    const result = shortfall(area, outcome, limitMinutes);
    if (!result) throw failure(nextpnr, outcome);
    return result;
  }
  const report = workspace.read('report.json') as TimingReport;
  return { outcome: 'routed', area, ...readTiming(report, elaborated, mapped, clockRatio) };
}
