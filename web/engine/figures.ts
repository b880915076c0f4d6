/** Figures that the build gets by simulating each design. */
import figures from '../../build/netlists/figures.json' with { type: 'json' };
import type { Design } from '../../hdl/catalogue.ts';

export interface SimulatedFigures {
  /** In steady state, counting the fast clock. */
  cyclesPerByte: number;
  registerBits: number;
}

export function simulatedFigures({ id }: Design): SimulatedFigures {
  const found = (figures as Record<string, SimulatedFigures>)[id];
  if (!found) throw new Error(`${id} has not been built. Run \`npm run build\`.`);
  return found;
}
