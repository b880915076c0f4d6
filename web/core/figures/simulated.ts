/** Figures that the build gets by simulating each design. */
import figures from '../../../build/netlists/figures.json' with { type: 'json' };
import schedules from '../../../build/schedules.json' with { type: 'json' };
import type { Design } from '../../../hdl/catalogue/index.ts';
import type { Schedule } from '../simulation/schedule.ts';

export interface SimulatedFigures {
  /** In steady state, counting the fast clock. */
  cyclesPerByte: number;
  registerBits: number;
}

function built<T>(byId: Record<string, T>, { id }: Design): T {
  const found = byId[id];
  if (!found) throw new Error(`${id} has not been built. Run \`npm run build\`.`);
  return found;
}

export function simulatedFigures(design: Design): SimulatedFigures {
  return built(figures, design);
}

export function scheduleOf(design: Design): Schedule {
  return built(schedules, design);
}
