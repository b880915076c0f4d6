/** A setup in words, for the site and the command alike. */
import { counted, formatNumber } from '../text/numbers.ts';
import type { Description } from './recorder.ts';
import { listed } from '../text/listed.ts';
import type { ProbeSettings } from './probe.ts';
import type { Model, Setup } from './setup.ts';
import type { Design } from '../design.ts';

export const MODEL_NAMES: Record<Model, string> = {
  distance: 'Hamming distance of registers',
  weight: 'Hamming weight of registers',
  glitch: 'Every transition, with glitches',
};

/** Exactly what a sample counts, and what it leaves out. */
export function countedText({ flipFlops, gates, instances }: Description): string {
  const names = (counted: boolean): string =>
    listed(instances.filter((each) => each.counted === counted).map(({ name }) => name));
  const amount = `${formatNumber(flipFlops)} flip-flops${gates > 0 ? ` and ${formatNumber(gates)} gates` : ''}`;
  const rest = names(false) ? `but not the ports’ ${names(false)}` : 'ports included';
  return `${amount} in ${names(true)}, ${rest}`;
}

/** Such as “12 samples a cycle of a 10 MHz clock, bandwidth 10 MHz, clock pulse 60, 8 bits”. */
export function probeText(probe: ProbeSettings): string {
  const { samplesPerCycle, clock, bandwidth, clockPulse, jitter, wander, drift, bits } = probe;
  const parts = [
    `${samplesPerCycle} samples a cycle of a ${clock} MHz clock`,
    `bandwidth ${bandwidth ?? clock} MHz`,
    `clock pulse ${clockPulse}`,
    jitter > 0 && `trigger jitter ±${counted(jitter, 'sample')}`,
    wander > 0 && `clock wander ${wander}%`,
    drift > 0 && `drift ±${drift}`,
    `${bits} bits`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** Noise of half a step or more makes rounding as good as linear. */
export function coarseStepText({ noise }: Setup, { sampling }: Description): string | undefined {
  if (!sampling || sampling.gain <= 2 * noise) return undefined;
  return `A step of the converter is ${Number(sampling.gain.toPrecision(2))} transitions, which is over twice the noise. Such coarse rounding can make a higher-order leak show at first order.`;
}

export function vectorText({ messages, fixed: { aad, text } }: Setup): string {
  return `${counted(messages, 'message')}, each with ${counted(aad?.length ?? 0, 'byte')} of AAD and ${text?.length ?? 0} of text`;
}

/** The fixed class of a core with its own ports. */
export function fixedInputsText({ cipher }: Design): string {
  return listed(
    cipher.fields.map(({ name, fixed = '' }) => `${name} = ${/^0*$/.test(fixed) ? '0' : fixed}`),
  );
}

export function timingDoubtText({ doneReadsData: cycle }: Description): string | undefined {
  return cycle === undefined
    ? undefined
    : `From cycle ${formatNumber(cycle)}, the “done” output is computed from the data. No input that was tried changed its timing, but a rare one may, and that would itself be a leak.`;
}

/** To follow the name of what is counted, if the samples are lower than the counts. */
export function countOffsetText({ countOffset }: Description): string {
  return countOffset > 0 ? `, less ${formatNumber(countOffset)}` : '';
}
