/** What the simulator's registers do in each cycle of the first quarter round. */
import type { Engine } from '../simulation/service.ts';
import { Simulation, stimulusActions } from '../simulation/simulation.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { countOnes } from '../bits.ts';
import { DESIGN, QUARTER_ROUND } from './setup.ts';

const UNIT = 'u_block.gen_unit[0].gen_sequential.u_quarter';
const CONTROL = [`${UNIT}.operation_q`, `${UNIT}.phase_q`];

const OPERATIONS = [
  ['a', 'a + b'],
  ['d', 'd XOR a, rotated by 16'],
  ['c', 'c + d'],
  ['b', 'b XOR c, rotated by 12'],
  ['a', 'a + b'],
  ['d', 'd XOR a, rotated by 8'],
  ['c', 'c + d'],
  ['b', 'b XOR c, rotated by 7'],
] as const;

export interface Write {
  cycle: number;
  register: string;
  /** What the register takes, in words. */
  operation: string;
  before: number;
  after: number;
  flips: number;
  /** In the registers that count the operations. */
  controlFlips: number;
}

export async function writesOf(engine: Engine, stimulus: Stimulus): Promise<Write[]> {
  const { first, last } = QUARTER_ROUND;
  const signalOf = (register: string): string => `${UNIT}.${register}_q`;
  const simulation = await Simulation.open(engine, DESIGN, stimulusActions(DESIGN, stimulus));
  try {
    await simulation.runAhead({ until: last });
    const signals = [...['a', 'b', 'c', 'd'].map(signalOf), ...CONTROL];
    const frames = await simulation.frames(first - 1, last, signals);
    return OPERATIONS.map(([register, operation], step) => {
      const around = (signal: string): [number, number] => [
        frames[step]?.number(signal) ?? 0,
        frames[step + 1]?.number(signal) ?? 0,
      ];
      const flipsIn = (...names: string[]): number =>
        countOnes(names.map(around).map(([old, next]) => old ^ next));
      const [before, after] = around(signalOf(register));
      return {
        ...{ cycle: first + step, register, operation, before, after },
        flips: flipsIn(signalOf(register)),
        controlFlips: flipsIn(...CONTROL),
      };
    });
  } finally {
    await simulation.close();
  }
}
