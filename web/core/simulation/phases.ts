/** Where each phase of a run's one message lies, from the signal that reports it. */
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import type { Phase } from '../../../hdl/catalogue/phases.ts';
import type { Range } from '../trace-files/container.ts';
import type { Simulation } from './simulation.ts';

const CYCLES_PER_READ = 8;

/** In cycles. It is empty if the message skips the phase, or if the run has yet to reach it. */
export interface RunPhase extends Phase, Range {}

/** Whether a view can show its phases without a drawing. */
export function describesPhases({ phases, trigger }: DesignSpec): boolean {
  return (
    trigger.watched?.phase !== undefined && phases?.order.every(({ caption }) => caption) === true
  );
}

/**
 * They tile the cycles reached, and an idle cycle belongs to the next phase. A message goes through
 * its phases in order, so they are found by bisection, and a long run is not simulated again.
 */
export async function runPhases(simulation: Simulation): Promise<RunPhase[]> {
  const { design, progress } = simulation;
  const [order, signal] = [design.phases?.order ?? [], design.trigger.watched?.phase ?? ''];
  const { firstCycle, reachedCycle } = progress;

  async function placeAt(cycle: number): Promise<number> {
    for (let from = cycle; from <= reachedCycle; from += CYCLES_PER_READ) {
      const last = Math.min(reachedCycle, from + CYCLES_PER_READ - 1);
      for (const frame of await simulation.frames(from, last, [signal])) {
        const place = order.findIndex(({ value }) => value === frame.number(signal));
        if (place >= 0) return place;
      }
    }
    return order.length - 1;
  }

  const found: RunPhase[] = [];
  for (const [place, phase] of order.entries()) {
    const start = found.at(-1)?.end ?? firstCycle;
    let [low, high] = [start, reachedCycle + 1];
    // Most phases are short, so the probes start near and double their reach.
    for (let reach = CYCLES_PER_READ; low < high; reach *= 2) {
      const probe = Math.min(low + reach, Math.floor((low + high) / 2));
      if ((await placeAt(probe)) > place) high = probe;
      else low = probe + 1;
    }
    found.push({ ...phase, start, end: low });
  }
  return found;
}
