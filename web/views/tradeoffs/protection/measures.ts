/** Our own figures of any design, by one method, and the factor by which protection worsens each. */
import type { Design } from '../../../core/design.ts';
import { roundsMhz } from '../../../core/figures/measured/describe.ts';
import { measuredFigures } from '../../../core/figures/measured/figures.ts';
import { protectionFigures } from '../../../core/figures/measured/protection.ts';
import type { Breakdown } from '../../../core/figures/measured/types.ts';
import type { Pair } from '../../../core/figures/protectionPairs.ts';
import type { Provenance } from '../metrics.ts';

export interface Measure {
  /** Its unit, and which part or model it is for. */
  label: string;
  csvName: string;
  better: 'lower' | 'higher';
  provenance: Provenance;
  /** Undefined until the design has been measured. */
  of: (design: Design) => number | undefined;
}

export function quotient(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || !b ? undefined : a / b;
}

const lut6s = (design: Design): number | undefined => measuredFigures(design).xilinx?.luts;
const lut4s = (design: Design): number | undefined => measuredFigures(design).ecp5?.area.luts;
const mhz = (design: Design): number | undefined => roundsMhz(measuredFigures(design));
const mbps = (design: Design): number | undefined =>
  quotient(mhz(design), design.figures.cyclesPerByte / 8);

function lutsIn(part: keyof Breakdown['luts']): Measure['of'] {
  return (design) => protectionFigures(design).breakdown?.luts[part];
}

function coreLuts(design: Design): number | undefined {
  const [all, around] = [lut6s(design), protectionFigures(design).breakdown?.luts];
  return all && around && all - around.ports - around.generator;
}

function switching(of: 'gates' | 'registers', per: 'cycle' | 'bit'): Measure['of'] {
  return (design) => {
    const counts = protectionFigures(design).breakdown?.switching;
    const inByte = per === 'bit' ? 8 : design.figures.cyclesPerByte;
    return counts && counts[of] / counts.bytes / inByte;
  };
}

// prettier-ignore
export const MEASURES = {
  lut6s: { label: '7-series LUTs', csvName: 'xilinx_luts', better: 'lower', provenance: 'measured', of: lut6s },
  core: { label: 'of them, the core', csvName: 'xilinx_luts_core', better: 'lower', provenance: 'measured', of: coreLuts },
  ports: { label: 'the ports', csvName: 'xilinx_luts_ports', better: 'lower', provenance: 'measured', of: lutsIn('ports') },
  generator: { label: 'the random generator', csvName: 'xilinx_luts_generator', better: 'lower', provenance: 'measured', of: lutsIn('generator') },
  lut4s: { label: 'ECP5 LUT4s', csvName: 'ecp5_luts', better: 'lower', provenance: 'measured', of: lut4s },
  mhz: { label: 'MHz on the ECP5', csvName: 'ecp5_mhz', better: 'higher', provenance: 'measured', of: mhz },
  mbps: { label: 'Mb/s on the ECP5', csvName: 'ecp5_mbps', better: 'higher', provenance: 'estimated', of: mbps },
  mbpsPerLut6: { label: 'Mb/s per 7-series LUT', csvName: 'ecp5_mbps_per_xilinx_lut', better: 'higher', provenance: 'estimated', of: (design) => quotient(mbps(design), lut6s(design)) },
  mbpsPerLut4: { label: 'Mb/s per ECP5 LUT4', csvName: 'ecp5_mbps_per_lut', better: 'higher', provenance: 'estimated', of: (design) => quotient(mbps(design), lut4s(design)) },
  gatesPerCycle: { label: 'transitions a cycle', csvName: 'gate_transitions_per_cycle', better: 'lower', provenance: 'simulated', of: switching('gates', 'cycle') },
  registersPerCycle: { label: 'register flips a cycle', csvName: 'register_transitions_per_cycle', better: 'lower', provenance: 'simulated', of: switching('registers', 'cycle') },
  gatesPerBit: { label: 'transitions a bit', csvName: 'gate_transitions_per_bit', better: 'lower', provenance: 'simulated', of: switching('gates', 'bit') },
  registersPerBit: { label: 'register flips a bit', csvName: 'register_transitions_per_bit', better: 'lower', provenance: 'simulated', of: switching('registers', 'bit') },
} satisfies Record<string, Measure>;

/** Above 1 is a loss. */
export function factorIn({ plain, masked }: Pair, { of, better }: Measure): number | undefined {
  return better === 'lower' ? quotient(of(masked), of(plain)) : quotient(of(plain), of(masked));
}

/** Whether either design's logic has changed since any of its figures was measured. */
export function isOutOfDate({ plain, masked }: Pair): boolean {
  return [plain, masked].some((design) => {
    const { xilinx, ecp5 } = measuredFigures(design);
    return [xilinx, ecp5, protectionFigures(design).breakdown].some((part) => part?.stale);
  });
}
