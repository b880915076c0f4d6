/** The simulated captures that the build makes, and that the view offers. */
import { DEFAULT_PROBE } from './probe.ts';
import type { ProbeSettings } from './probe.ts';

export interface SampleSet {
  id: 'unprotected' | 'control' | 'jitter' | 'messy' | 'attack';
  name: string;
  text: string;
  /** The file that goes with its traces. A set with inputs has no classes. */
  companion: { holds: 'labels' | 'inputs'; part: string };
  firstCycle: number;
  probe: ProbeSettings;
}

const STEADY = { ...DEFAULT_PROBE, bandwidth: 5, bits: 8 };
/** One seed gives the first three sets the same classes. */
const SHARED = { companion: { holds: 'labels', part: 'labels' }, firstCycle: -3 } as const;

export const SAMPLE_SETS: readonly SampleSet[] = [
  {
    id: 'unprotected',
    name: 'Unprotected core',
    text: 'One counter against random ones. Does the power differ?',
    ...SHARED,
    probe: STEADY,
  },
  {
    id: 'control',
    name: 'Control',
    text: 'The same input in both classes. What does chance look like?',
    ...SHARED,
    probe: STEADY,
  },
  {
    id: 'jitter',
    name: 'Unsteady trigger',
    text: 'Traces that start early or late. Does aligning them help?',
    ...SHARED,
    probe: { ...STEADY, jitter: 5 },
  },
  {
    id: 'messy',
    name: 'Masked core',
    text: 'Messy traces. No single sample leaks, but does a pair?',
    companion: { holds: 'labels', part: 'messy-labels' },
    firstCycle: 1,
    probe: { ...STEADY, samplesPerCycle: 20, clockPulse: 30, jitter: 3, wander: 1, drift: 60 },
  },
  {
    id: 'attack',
    name: 'Hidden key',
    text: 'Unmasked, with known nonces. Can you recover the key?',
    companion: { holds: 'inputs', part: 'attack-inputs' },
    firstCycle: 1,
    probe: { ...DEFAULT_PROBE, samplesPerCycle: 8, bits: 8 },
  },
];

/** `part` is a set's id, or its companion's. */
export function sampleFileName(part: string): string {
  return `simulated-${part}.npy`;
}

/** The cycle that a sample lies in, if these files are a set's. */
export function sampleCycle(
  files: readonly { path: string }[],
  sample: number,
): number | undefined {
  const set = SAMPLE_SETS.find(({ id }) => files.some(({ path }) => path === sampleFileName(id)));
  return set && set.firstCycle + Math.floor(sample / set.probe.samplesPerCycle);
}
