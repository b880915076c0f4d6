// Recordings, and the samples that another simulator's registers should give.
import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { requireDesign } from '../core/catalogue.ts';
import { loadWasm } from '../core/simulation/node.ts';
import { defaultInputs } from '../core/power/inputs.ts';
import { nodeRecorder } from '../core/power/node.ts';
import { defaultSetup } from '../core/power/setup.ts';

const { Circuit } = loadWasm();
export const circuitOf = (id) => Circuit.fromBytes(readFileSync(`build/netlists/${id}.netlist`));

export const setupOf = (id, changes) => ({ ...defaultSetup(requireDesign(id)), ...changes });

export async function open(id, changes) {
  const recorder = await nodeRecorder(setupOf(id, { noise: 0, ...changes }));
  onTestFinished(() => recorder.free());
  return recorder;
}

export const traceOf = (recorder, start) => [
  ...[...recorder.samples({ start, end: start + 1 })][0],
];
export const lastCycle = ({ description }) => description.firstCycle + description.sampleCount - 1;
export const firstRandom = (recorder, start) =>
  start + recorder.labels({ start, end: start + 64 }).indexOf(1);

function ones(word) {
  let count = 0;
  for (; word !== 0; word &= word - 1) count++;
  return count;
}

/** The samples that a waveform's rows should give for a recording. */
export function counted({ signals, offsets, firstCycle }, rows, { description }, model, wanted) {
  const names = signals.filter(({ kind, name }) => kind === 'register' && wanted(name));
  const places = Uint32Array.from(rows[0].keys());
  const words = names.flatMap(({ name }) => [...offsets.read(places, name)]);
  return Array.from({ length: description.sampleCount }, (_, sample) => {
    const index = description.firstCycle + sample - firstCycle;
    const [before, after] = [rows[index - 1], rows[index]];
    let total = 0;
    for (const word of words) total += ones(after[word] ^ (model === 'weight' ? 0 : before[word]));
    return total;
  });
}

export const bytes = (length) => Uint8Array.from({ length }, (_, place) => 3 * place + 1);

/** The settings of a test vector of this many messages, each with fields of these lengths. */
export const shaped = (messages, aad, text) => ({
  messages,
  fixed: { ...defaultInputs(requireDesign('aead').cipher), aad: bytes(aad), text: bytes(text) },
});
