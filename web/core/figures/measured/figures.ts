/** The committed measurements, as the build checked them against today's RTL. */
import figures from '../../../../build/measured/figures.json' with { type: 'json' };
import type { MeasuredFigures } from './types.ts';

export function measuredFigures(id: string): MeasuredFigures {
  return (figures as Record<string, MeasuredFigures>)[id] ?? {};
}

/** The fastest rate of a clock port on the ECP5, if the design has been routed. */
export function usableMhz(id: string, clock = 'clk_i'): number | undefined {
  const { ecp5 } = measuredFigures(id);
  return ecp5?.outcome === 'routed' ? ecp5.usableMhz[clock] : undefined;
}
