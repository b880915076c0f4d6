/** The committed measurements, as the build checked them against today's RTL. */
import { builtFor } from '../../design.ts';
import type { Design } from '../../design.ts';
import figures from '../../../../build/measured/figures.json' with { type: 'json' };
import type { MeasuredFigures } from './types.ts';

export function measuredFigures(design: Design): MeasuredFigures {
  return builtFor(design, figures as Record<string, MeasuredFigures>) ?? {};
}

/** The fastest rate of a clock port on the ECP5, if the design has been routed. */
export function usableMhz(design: Design, clock = 'clk_i'): number | undefined {
  const { ecp5 } = measuredFigures(design);
  return ecp5?.outcome === 'routed' ? ecp5.usableMhz[clock] : undefined;
}
