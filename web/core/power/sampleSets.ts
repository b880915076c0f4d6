/** The simulated captures that the build makes, and that the view offers. */
export const SAMPLE_DESIGN = 'comb-4qr';
export const SAMPLE_CLOCK = { firstCycle: -3, samplesPerCycle: 12 };

export interface SampleSet {
  id: string;
  name: string;
  text: string;
  /** Whether the random class really gets random counters. */
  varies: boolean;
  /** The most samples by which the trigger is early or late. */
  jitter: number;
}

export const SAMPLE_SETS: readonly SampleSet[] = [
  {
    id: 'unprotected',
    name: 'Unprotected core',
    text: `A fixed counter against random ones, in ${SAMPLE_DESIGN}. Does its power give them away?`,
    varies: true,
    jitter: 0,
  },
  {
    id: 'control',
    name: 'Control',
    text: 'Both classes get the same input, so only noise differs. What does chance look like?',
    varies: false,
    jitter: 0,
  },
  {
    id: 'jitter',
    name: 'Unsteady trigger',
    text: 'The unprotected core, caught early or late. How much does aligning it recover?',
    varies: true,
    jitter: 5,
  },
];
