/** The attacks on show: a design, a way of guessing, and the cycles that an attacker would pick. */
import type { Method } from '../../../build/attack/attack.js';
import { requireDesign } from '../catalogue.ts';
import type { Design } from '../design.ts';
import type { Description } from '../power/recorder.ts';

export interface Trial {
  id: string;
  design: Design;
  /** Whether a masked design draws masks. */
  randomness: boolean;
  /** All but `annealing` go piece by piece. */
  method: Method['kind'];
}

export const TRIALS: readonly Trial[] = [
  { id: 'seq-pieces', design: requireDesign('seq32-4qr'), method: 'sequential', randomness: true },
  { id: 'comb-pieces', design: requireDesign('comb-4qr'), method: 'sequential', randomness: true },
  {
    id: 'comb-annealing',
    design: requireDesign('comb-4qr'),
    method: 'annealing',
    randomness: true,
  },
  { id: 'ti-pieces', design: requireDesign('ti-4qr'), method: 'threshold', randomness: true },
  { id: 'ti-annealing', design: requireDesign('ti-4qr'), method: 'annealing', randomness: true },
  { id: 'ti-unmasked', design: requireDesign('ti-4qr'), method: 'threshold', randomness: false },
  {
    id: 'prefix-pieces',
    design: requireDesign('ti-prefix-4qr'),
    method: 'prefix',
    randomness: true,
  },
  {
    id: 'prefix-unmasked',
    design: requireDesign('ti-prefix-4qr'),
    method: 'prefix',
    randomness: false,
  },
];

export function trialOf(id: string): Trial {
  const trial = TRIALS.find((candidate) => candidate.id === id);
  if (!trial) throw new Error(`There is no attack “${id}”.`);
  return trial;
}

/** The cycles whose edges write round one's registers, which the attacker is assumed to know. */
export const SEQUENTIAL_CYCLES = { dXor: 5, cAdd: 6, bXor: 7 };
const THRESHOLD_CYCLES = { dXor: 36, cFetch: 38 };
const PREFIX_CYCLES = { cFetch: 14 };

/** For a recording of round one. */
export function methodOf(trial: Trial, recording: Description): Method {
  const { firstCycle, sampleCount } = recording;
  const written = sampleCount - 1;
  // If the round ends before an operation's usual cycle, the attack uses the round's last cycle.
  const samplesOf = <Cycles extends Record<string, number>>(cycles: Cycles): Cycles =>
    Object.fromEntries(
      Object.entries(cycles).map(([name, cycle]) => [name, Math.min(cycle - firstCycle, written)]),
    ) as Cycles;
  switch (trial.method) {
    case 'sequential':
      return { kind: 'sequential', ...samplesOf(SEQUENTIAL_CYCLES) };
    case 'threshold':
      return { kind: 'threshold', ...samplesOf(THRESHOLD_CYCLES) };
    case 'prefix':
      return { kind: 'prefix', ...samplesOf(PREFIX_CYCLES) };
    case 'annealing':
      return { kind: 'annealing', sample: written };
  }
}
