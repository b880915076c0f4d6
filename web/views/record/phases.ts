import { AEAD_ROLES } from '../../../hdl/catalogue/roles/aead.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import type { Direction } from '../../ui/Transport.tsx';

/**
 * The first cycle of the next phase, or going back, of this or the previous one. With no such
 * phase, the run's end or start.
 */
export async function nearestPhaseStart(
  { simulation, progress }: LiveSimulation,
  cycle: number,
  direction: Direction,
): Promise<number> {
  const { phase } = AEAD_ROLES;
  const phaseAt = async (at: number): Promise<number> =>
    (await simulation.frame(at, [phase])).number(phase);
  if (direction < 0 && cycle === progress.firstCycle) return cycle;
  const wanted = direction > 0 ? (await phaseAt(cycle)) + 1 : await phaseAt(cycle - 1);

  // A message's phases only go up, so bisection finds where one begins.
  let [low, high] = [progress.firstCycle, progress.reachedCycle];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((await phaseAt(middle)) >= wanted) high = middle;
    else low = middle + 1;
  }
  return low;
}
