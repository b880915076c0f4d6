/** Each design's schedule, as the build simulated it. */
import schedules from '../../../build/schedules.json' with { type: 'json' };
import type { Design } from '../design.ts';
import type { Schedule } from '../simulation/schedule.ts';

export function scheduleOf({ id }: Design): Schedule {
  const schedule = (schedules as Record<string, Schedule>)[id];
  if (!schedule) throw new Error(`${id} has not been built. Run \`npm run build\`.`);
  return schedule;
}
