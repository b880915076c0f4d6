/** The speed of a user's design, whose schedule need not repeat as ours do. */
import { hasOwnPorts } from '../design.ts';
import type { SimulatedFigures } from '../design.ts';
import { registerBitsOf, steadyStimulus } from '../elaboration/figures.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import { runToEnd } from './runs.ts';
import type { Subject } from './runs.ts';

/** If it does not finish, its cycles are NaN. */
export function userFigures(subject: Subject, finishes: boolean): SimulatedFigures {
  const { circuit, spec } = subject;
  const wordBytes = spec.protocol.wordBits / 8;
  const periodBytes = hasOwnPorts(spec) ? wordBytes : BLOCK_BYTES * spec.periodBlocks;
  const stimulus = { ...steadyStimulus(spec.cipher, periodBytes), counter: 1 };
  const { run, progress } = runToEnd(subject, stimulus, finishes ? undefined : 0);
  const words = [...run.byteCycles()].filter((_, byte) => byte % wordBytes === 0);
  run.free();

  const count = periodBytes / wordBytes;
  // The first period has the first block's latency in it, so the speed is that of the third.
  const periodCycles = (words[3 * count - 1] ?? NaN) - (words[2 * count - 1] ?? NaN);
  return {
    cyclesPerByte: periodCycles / periodBytes,
    registerBits: registerBitsOf(circuit),
    schedule: {
      setUpCycles: -progress.firstCycle,
      wordBytes,
      periodCycles,
      firstPeriod: words.slice(0, count),
      secondPeriod: words.slice(count, 2 * count),
    },
  };
}
