/** The `traces` command: a campaign, streamed to NumPy files. */
import { resolve } from 'node:path';
import { requireDesign } from '../../hdl/catalogue.ts';
import { count } from '../../web/engine/hex.ts';
import { BLOCK_BYTES, parseJob } from '../../web/engine/job.ts';
import { nodeRecorder } from '../../web/scope/node.ts';
import { npyPieces } from '../../web/scope/npy.ts';
import type { Contents } from '../../web/scope/npy.ts';
import type { Rounds, Setup } from '../../web/scope/setup.ts';
import { CAMPAIGN_NAMES, MODEL_NAMES, scopeText } from '../../web/scope/words.ts';
import { figure } from '../../web/traces/messages.ts';
import { printJson, printTable, showStatus } from '../output.ts';
import { writeWhole } from '../writeWhole.ts';

export interface TracesOptions extends Pick<
  Setup,
  'design' | 'model' | 'noise' | 'randomness' | 'campaign' | 'seed'
> {
  count: number;
  out: string;
  labels?: string;
  inputs?: string;
  rounds?: Rounds;
  ports?: true;
  key: string;
  nonce: string;
  counter: string;
  plaintext?: string;
  json?: true;
}

function setupOf(options: TracesOptions): Setup {
  const { model, noise, randomness, campaign, seed, ports = false } = options;
  const { id: design, rounds } = requireDesign(options.design);
  const { first, last } = options.rounds ?? { first: 1, last: rounds };
  if (last > rounds) throw new Error(`--rounds goes up to ${last}, but ${design} has ${rounds}.`);
  const { job: fixed, problems } = parseJob(
    { ...options, message: options.plaintext ?? '', encoding: 'hex' },
    'plaintext',
  );
  if (!fixed) throw new Error(Object.values(problems).join('\n       '));
  if (fixed.message.length > BLOCK_BYTES)
    throw new Error(
      `The plaintext has ${count(fixed.message.length, 'byte')}; a trace encrypts ${BLOCK_BYTES}.`,
    );
  const span = { kind: 'rounds', first, last } as const;
  return { design, model, noise, randomness, ports, span, campaign, seed, fixed };
}

function outputsOf({ out, labels, inputs }: TracesOptions): [Contents, string][] {
  const named = Object.entries({ traces: out, labels, inputs });
  const outputs = named.filter(([, path]) => path !== undefined) as [Contents, string][];
  const seen = new Map<string, Contents>();
  for (const [contents, path] of outputs) {
    if (path === '') throw new Error(`The file for the ${contents} has no name.`);
    const other = seen.get(resolve(path));
    if (other) throw new Error(`The ${other} and the ${contents} cannot both go in ${path}.`);
    seen.set(resolve(path), contents);
  }
  return outputs;
}

export async function traces(options: TracesOptions): Promise<void> {
  const [setup, outputs] = [setupOf(options), outputsOf(options)];
  const recorder = await nodeRecorder(setup);
  const progress = (contents: Contents) => (done: number) =>
    showStatus(`${figure(done)} of ${figure(options.count)} ${contents}`);
  await writeWhole(
    outputs.map(([contents, path]) => ({
      path,
      pieces: npyPieces(recorder, contents, options.count, progress(contents)),
    })),
  ).finally(() => showStatus(''));

  const { description } = recorder;
  const { firstCycle, sampleCount, flipFlops, gates } = description;
  const { design, model, noise, randomness, ports, campaign, seed } = setup;
  if (options.json) {
    printJson({
      ...{ design, model, noise, randomness, ports, campaign, seed },
      traces: options.count,
      samples: sampleCount,
      first_cycle: firstCycle,
      flip_flops: flipFlops,
      gates,
    });
    return;
  }
  const cycles = `cycles ${firstCycle} to ${firstCycle + sampleCount - 1}`;
  printTable([
    ['Design', `${design} (${requireDesign(design).title})${randomness ? '' : ', randomness off'}`],
    ['Campaign', `${CAMPAIGN_NAMES[campaign]}, seed ${seed}`],
    ['Model', `${MODEL_NAMES[model]}, with noise of standard deviation ${noise}`],
    ['Counted', scopeText(description)],
    [
      'Traces',
      `${figure(options.count)} of ${count(sampleCount, 'sample')}, ${cycles} (simulated)`,
    ],
    ['Written', outputs.map(([, path]) => path).join(', ')],
  ]);
}
