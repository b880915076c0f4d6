/** Sample captures for the leakage view, from the virtual oscilloscope's probe. */
import { createHash } from 'node:crypto';
import { requireDesign } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { nodeRecorder } from '../../web/core/power/node.ts';
import { npyPieces } from '../../web/core/power/npy.ts';
import type { Recorder } from '../../web/core/power/recorder.ts';
import { SAMPLE_SETS, sampleFileName } from '../../web/core/power/sampleSets.ts';
import type { SampleSet } from '../../web/core/power/sampleSets.ts';
import { defaultSetup } from '../../web/core/power/setup.ts';
import type { Setup } from '../../web/core/power/setup.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { npyFile } from '../../web/core/trace-files/formats/numpy/write.ts';
import { BenchFile } from '../../web/core/workbench/bench.ts';
import { checkText } from '../../web/core/workbench/captions.ts';
import { compileProject } from '../../web/core/workbench/compile.ts';
import { readSource } from '../../web/core/workbench/node.ts';
import { filesUnder, inProject } from '../support/paths.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';
import { installedYosys } from './elaborate.ts';
import { POWER_WASM } from './engine.ts';

const SAMPLE_DESIGN = 'comb-4qr';
const MASKED_FOLDER = 'hdl/samples/two-shares';
const ATTACKED_DESIGN = 'seq32-4qr';
/** It is in no file of the site, so that it can only be found from the traces. */
export const HIDDEN_KEY = createHash('sha256').update('The sample set’s hidden key').digest();

type Recipe = Setup & { count: number };

async function maskedCore(): Promise<Design> {
  loadWasm();
  const path = inProject(MASKED_FOLDER, 'bench.yaml');
  const file = new BenchFile(path, readSource(path) ?? '');
  const naming = { id: 'two-shares', title: 'XOR on two shares' };
  const { design, check } = await compileProject(file, readSource, installedYosys, naming);
  if (check.verdict !== 'right') throw new Error(checkText(check));
  return design;
}

async function recipeOf({ id, firstCycle }: SampleSet): Promise<Recipe> {
  if (id === 'messy') return { ...defaultSetup(await maskedCore()), noise: 16, count: 8000 };
  if (id === 'attack') {
    const usual = defaultSetup(requireDesign(ATTACKED_DESIGN));
    const span = { kind: 'rounds', first: 1, last: 1 } as const;
    const fixed = { ...usual.fixed, key: HIDDEN_KEY };
    return { ...usual, span, fixed, campaign: 'attack', count: 4000 };
  }
  return {
    ...defaultSetup(requireDesign(SAMPLE_DESIGN)),
    span: { kind: 'cycles', first: firstCycle, last: 24 },
    campaign: id === 'control' ? 'control' : 'counter',
    ports: true,
    noise: 25,
    count: 2000,
  };
}

function inputsWithoutKey(recorder: Recorder, count: number): Uint8Array {
  const { columns, fixedInputs } = recorder.description;
  const rows = recorder.inputs({ start: 0, end: count });
  for (const { start, end } of columns.filter(({ name }) => name === 'key'))
    for (let at = 0; at < rows.length; at += fixedInputs.length) rows.fill(0, at + start, at + end);
  return npyFile('|u1', [count, fixedInputs.length], [rows]);
}

const fileOf = (part: string): string => `build/samples/${sampleFileName(part)}`;

async function makeSet(set: SampleSet): Promise<void> {
  const { count, ...setup } = await recipeOf(set);
  const recorder = await nodeRecorder({ ...setup, probe: set.probe });
  if (recorder.description.firstCycle !== set.firstCycle)
    throw new Error(`The sample set ${set.id} does not start in cycle ${set.firstCycle}.`);
  const { holds, part } = set.companion;
  writeFile(fileOf(set.id), Buffer.concat([...npyPieces(recorder, 'traces', count)]));
  writeFile(
    fileOf(part),
    holds === 'inputs'
      ? inputsWithoutKey(recorder, count)
      : Buffer.concat([...npyPieces(recorder, 'labels', count)]),
  );
  recorder.free();
}

export async function buildSamples(): Promise<void> {
  const target = {
    name: 'samples',
    inputs: [
      'scripts/build/samples.ts',
      'web/core/trace-files/formats/numpy/write.ts',
      ...[SAMPLE_DESIGN, ATTACKED_DESIGN].map((id) => `build/netlists/${id}.netlist`),
      POWER_WASM,
      ...filesUnder(MASKED_FOLDER),
      ...filesUnder('web/core/power', /\.test\.ts$/),
    ],
    settings: [SAMPLE_DESIGN, ATTACKED_DESIGN].map((id) => defaultSetup(requireDesign(id))),
    outputs: SAMPLE_SETS.flatMap(({ id, companion }) => [id, companion.part]).map(fileOf),
  };
  await whenStale(target, () =>
    step('Simulating sample traces', async () => {
      for (const set of SAMPLE_SETS) await makeSet(set);
    }),
  );
}
