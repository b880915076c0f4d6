/** Describes measurements in the same way for the page, the command and `npm run measure`. */
import type { MeasuredFigures } from './types.ts';

export const PAIRING_NOTE =
  'Vivado pairs small LUTs, two functions to a site, and the thesis counts sites. Yosys counts ' +
  'every function, so it finds more in the same logic.';

/** Why place and route gave no clock rate, if it ran and gave none. */
export function ecp5Shortfall({ ecp5 }: MeasuredFigures): string | undefined {
  if (ecp5?.outcome === 'too-large') return 'does not fit';
  return ecp5?.outcome === 'timed-out' ? 'timed out' : undefined;
}

/** The usable rate of the clock that runs the rounds, which is the one that the thesis prints. */
export function roundsMhz({ ecp5 }: MeasuredFigures): number | undefined {
  return ecp5?.outcome === 'routed' ? Math.min(...Object.values(ecp5.usableMhz)) : undefined;
}

/** The same, unless the design's logic has changed since. */
export function freshRoundsMhz(figures: MeasuredFigures): number | undefined {
  return figures.ecp5?.stale ? undefined : roundsMhz(figures);
}

/** Such as “yosys 0.69 and nextpnr-ecp5 0.11.1”. Empty if nothing has been measured. */
export function toolsUsed(measurements: readonly MeasuredFigures[]): string {
  const tools = measurements
    .flatMap(({ xilinx, ecp5 }) => [xilinx, ecp5])
    .flatMap((part) => Object.entries(part?.tools ?? {}))
    .map(([name, version]) => `${name} ${version}`);
  return new Intl.ListFormat('en').format(new Set(tools));
}
