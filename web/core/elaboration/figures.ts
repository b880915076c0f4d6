/** The figures that simulating a design gives. */
import type { Circuit } from '../../../build/engine/engine.js';
import { fieldBytes } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import type { SimulatedFigures } from '../design.ts';
import type { Schedule } from '../schedule.ts';
import { stimulusActions } from '../simulation/simulation.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import type { Stimulus } from '../simulation/stimulus.ts';

/** The third period shows that the second repeats. */
const PERIODS = 3;

/** Zeros, for as many periods as show the steady state. */
export function steadyStimulus(cipher: Cipher, periodBytes: number): Stimulus {
  // An authenticated message may take a different number of cycles for its last block.
  const message = new Uint8Array((PERIODS + Number(cipher.authenticates)) * periodBytes);
  const zeros = (field: string): Uint8Array => new Uint8Array(fieldBytes(cipher, field) ?? 0);
  return { key: zeros('key'), nonce: zeros('nonce'), counter: 0, message };
}

type Scheduled = Pick<DesignSpec, 'id' | 'cipher' | 'protocol' | 'periodBlocks'>;

function simulateSchedule(circuit: Circuit, spec: Scheduled): Schedule {
  const wordBytes = spec.protocol.wordBits / 8;
  const periodWords = (spec.periodBlocks * BLOCK_BYTES) / wordBytes;
  const stimulus = steadyStimulus(spec.cipher, periodWords * wordBytes);
  const run = circuit.start(spec.protocol, stimulusActions(spec, stimulus));
  const { firstCycle } = run.advance(2 ** 31);
  const byteCycles = run.byteCycles();
  run.free();

  const words = [...byteCycles].filter((_, byte) => byte % wordBytes === 0);
  const gaps = words
    .slice(2 * periodWords, PERIODS * periodWords)
    .map((cycle, word) => cycle - (words[periodWords + word] ?? 0));
  const [periodCycles, ...others] = new Set(gaps);
  if (periodCycles === undefined || others.length > 0)
    throw new Error(`${spec.id} does not repeat its schedule every ${spec.periodBlocks} blocks.`);
  return {
    setUpCycles: -firstCycle,
    wordBytes,
    periodCycles,
    firstPeriod: words.slice(0, periodWords),
    secondPeriod: words.slice(periodWords, 2 * periodWords),
  };
}

export function registerBitsOf(circuit: Circuit): number {
  const registers = circuit.outline().signals.filter(({ stored }) => stored);
  return registers.reduce((total, { width }) => total + width, 0);
}

export function simulateFigures(circuit: Circuit, spec: Scheduled): SimulatedFigures {
  const schedule = simulateSchedule(circuit, spec);
  return {
    cyclesPerByte: schedule.periodCycles / (BLOCK_BYTES * spec.periodBlocks),
    registerBits: registerBitsOf(circuit),
    schedule,
  };
}
