import { statisticsModule } from '../statistics/module.ts';
import { connect } from '../workers/connection.ts';
import { loadRecording } from '../power/browser.ts';
import type { Setup } from '../power/setup.ts';
import type { Measurement, Plan } from './measure.ts';
import type { MeasureService } from './worker.ts';

/** Each takes a few hundredths of a second, so one worker makes them all. */
export function measureInWorker<Wanted extends readonly (readonly [Setup, Plan])[]>(
  wanted: Wanted,
): Promise<{ [Index in keyof Wanted]: Measurement }> {
  const worker = connect<MeasureService>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    'The recording stopped, perhaps for lack of memory.',
  );
  return worker.lastCall(undefined, (service) =>
    Promise.all(
      wanted.map(async ([setup, plan]) => {
        const source = loadRecording(setup, Math.max(plan.kept, ...plan.counts));
        return service.measure(...(await Promise.all([statisticsModule(), source])), plan);
      }),
    ),
  ) as Promise<never>;
}
