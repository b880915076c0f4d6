/** Figure 21 as a lecture. Each step is a set of link parameters, so the step can be read from any link. */
import { NO_CYCLES } from './params.ts';
import type { OscilloscopeParams } from './params.ts';

const PLAIN = { run: true, masks: 'on', measured: false, cause: '', ...NO_CYCLES } as const;

export const STEPS: readonly { name: string; params: Partial<OscilloscopeParams> }[] = [
  { name: 'Predict', params: { ...PLAIN, run: false } },
  { name: 'Record', params: PLAIN },
  { name: 'Masks off', params: { ...PLAIN, masks: 'off' } },
  { name: 'Real chip', params: { ...PLAIN, measured: true } },
  { name: 'Find the cause', params: { ...PLAIN, cause: 'lc-4qr', plot: 't' } },
];

export function stepOf({ run, masks, measured, cause }: OscilloscopeParams): number {
  if (!run) return 0;
  if (cause) return 4;
  if (measured) return 3;
  return masks === 'off' ? 2 : 1;
}
