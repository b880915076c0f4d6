/** The speed of a user's design, whose schedule need not repeat as ours do. */
import { fieldBytes } from '../../../hdl/catalogue/ciphers.ts';
import { hasOwnPorts } from '../design.ts';
import type { SimulatedFigures } from '../design.ts';
import { registerBitsOf } from '../elaboration/figures.ts';
import { ownPortsStimulus } from '../power/inputs.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import { runToEnd } from './runs.ts';
import type { Subject } from './runs.ts';

/** The first period has the first block's latency in it, so the speed is that of the third. */
const PERIODS = 3;

/** If it does not finish, its cycles are NaN. */
export function userFigures(subject: Subject, finishes: boolean): SimulatedFigures {
  const { circuit, spec } = subject;
  const wordBytes = spec.protocol.wordBits / 8;
  const periodBytes = hasOwnPorts(spec) ? wordBytes : BLOCK_BYTES * spec.periodBlocks;
  // An authenticated message may end in another rhythm.
  const message = new Uint8Array((PERIODS + Number(spec.cipher.authenticates)) * periodBytes);
  const zeros = (field: string): Uint8Array => new Uint8Array(fieldBytes(spec.cipher, field) ?? 0);
  const stimulus = {
    ...ownPortsStimulus(),
    key: zeros('key'),
    nonce: zeros('nonce'),
    message,
  };
  const { run, progress } = runToEnd(subject, stimulus, finishes ? undefined : 0);
  const words = [...run.byteCycles()].filter((_, byte) => byte % wordBytes === 0);
  run.free();

  const count = periodBytes / wordBytes;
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
