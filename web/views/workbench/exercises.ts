/** The exercises. Each goal is judged from what the engine finds, and never from the text. */
import type { Findings } from '../../core/design.ts';
import type { OrderResult } from '../../core/statistics/result.ts';
import type { Panel, Params } from './params.ts';

/** Of the text as it is now. A part is absent until it is known. */
export interface Evidence {
  now?: Findings;
  before?: Findings;
  leakage?: OrderResult['outcome'];
}

export interface Exercise {
  name: string;
  title: string;
  task: string;
  hint: string;
  file: string;
  panel: Panel;
  /** They hold the test, so they cannot be edited. */
  locked: string[];
  /** The leakage test's settings, if it is judged by one. */
  test?: Pick<Params, 'model' | 'campaign' | 'traces' | 'masks' | 'order'>;
  goals: { text: string; isMet: (evidence: Evidence) => boolean }[];
}

const SPEED_UP = 1.6;
const RIGHT = {
  text: 'The output is right',
  isMet: ({ now }: Evidence) => now?.verdict === 'right',
};

export const EXERCISES: readonly Exercise[] = [
  {
    name: 'rotation',
    title: 'Find a wrong rotation',
    task: 'One rotation in this ChaCha20 core is off, so all of its ciphertext is wrong. Find it and fix it.',
    hint: 'A quarter round rotates left by 16, 12, 8 and 7 bits. Rotating left by n puts the highest n bits last.',
    file: 'common/chacha_quarter_round.sv',
    panel: 'check',
    locked: ['bench.yaml'],
    goals: [RIGHT],
  },
  {
    name: 'critical-path',
    title: 'Shorten a critical path',
    task: 'Four adders in a row limit this quarter round’s clock. Spread the work over more cycles.',
    hint: 'Store a, b, c and d in registers after the second line, and delay done_o by one more cycle.',
    file: 'slow_quarter.sv',
    panel: 'path',
    locked: ['bench.yaml', 'timed_quarter.sv'],
    goals: [
      RIGHT,
      {
        text: `The clock is at least ${SPEED_UP} times as fast`,
        isMet: ({ now, before }) =>
          (now?.estimatedMhz ?? 0) >= SPEED_UP * (before?.estimatedMhz ?? Infinity),
      },
    ],
  },
  {
    name: 'leak',
    title: 'Stop a leak',
    task: 'This masked AND gives the right answer, but its power depends on b. Change it so that it does not.',
    hint: 'XOR random_i into both products that mix share 0 with share 1. Register all four products before you combine them, or glitches will join the shares.',
    file: 'masked_and.sv',
    panel: 'leakage',
    locked: ['bench.yaml', 'probed_and.sv'],
    test: { model: 'glitch', campaign: '', traces: 100_000, masks: 'on', order: 1 },
    goals: [
      RIGHT,
      {
        text: 'No first-order leakage is detected',
        isMet: ({ leakage }) => leakage === 'notDetected',
      },
    ],
  },
];
