import type { Execution, Optimisations, Purpose } from '../../../../build/software/software.js';
import type { Stimulus } from '../../../core/simulation/stimulus.ts';
import type { Kind, Segment } from '../drawing/bars.tsx';
import type { Lab } from '../../../core/software/lab.ts';

export const PURPOSES: Record<Purpose, Kind> = {
  mixing: { name: 'add, XOR', tone: 'lane-1' },
  rotation: { name: 'rotate', tone: 'lane-2' },
  memory: { name: 'memory', tone: 'tone-idle' },
  call: { name: 'calls', tone: 'lane-4' },
  loop: { name: 'loop', tone: 'lane-3' },
};

export function segmentsOf({ counts }: Execution): Segment[] {
  return Object.entries(PURPOSES).map(([purpose, kind]) => ({
    ...kind,
    value: counts.find(([counted]) => counted === purpose)?.[1] ?? 0,
  }));
}

export type Optimisation = keyof Optimisations;

export const OPTIMISATIONS = [
  { id: 'rotate', name: 'One-instruction rotation', saves: 'rotation' },
  { id: 'inline', name: 'Inlining', saves: 'call' },
  { id: 'unroll', name: 'Unrolling', saves: 'loop' },
] as const satisfies { id: Optimisation; name: string; saves: Purpose }[];

export function encryptBlock(
  lab: Lab,
  on: readonly Optimisation[],
  stimulus: Stimulus,
): Promise<Execution> {
  const has = (id: Optimisation): boolean => on.includes(id);
  const optimisations = { rotate: has('rotate'), inline: has('inline'), unroll: has('unroll') };
  const { key, counter, nonce, message } = stimulus;
  return lab.ask((service) => service.execute(optimisations, key, counter, nonce, message));
}
