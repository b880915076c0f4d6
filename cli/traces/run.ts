/** The `traces` command: a campaign, streamed to NumPy files, a trace set or the files of FOBOS. */
import { join } from 'node:path';
import type { Command } from 'commander';
import { sizeText } from '../../web/core/text/units.ts';
import { filePieces, fileSize, fobosFilesOf } from '../../web/core/power/files.ts';
import type { FileKind } from '../../web/core/power/files.ts';
import { nodeRecorder } from '../../web/core/power/node.ts';
import { sampleRateOf } from '../../web/core/power/probe.ts';
import { FULL_SCALE } from '../../web/core/power/recorder.ts';
import type { Description, Recorder } from '../../web/core/power/recorder.ts';
import { campaignOf, takesVectors } from '../../web/core/power/setup.ts';
import type { Setup } from '../../web/core/power/setup.ts';
import { operationOf, timelineOf } from '../../web/core/power/timeline.ts';
import {
  coarseStepText,
  countOffsetText,
  countedText,
  fixedInputsText,
  MODEL_NAMES,
  probeText,
  timingDoubtText,
  vectorText,
} from '../../web/core/power/captions.ts';
import { counted, formatNumber } from '../../web/core/text/numbers.ts';
import type { Destination } from '../destinations.ts';
import { printAside, printJson, printLine, printTable, showStatus } from '../output.ts';
import { printWarning } from '../plaintext.ts';
import { writeWhole } from '../writeWhole.ts';
import { probeJson } from './probe.ts';
import { setupOf } from './setup.ts';
import type { SetupOptions } from './setup.ts';
import { hasOwnPorts } from '../../web/core/design.ts';
import { chosenDesign, refuseCounter, refuseOptions, warnOfTiming } from '../bench/options.ts';
import type { DesignOptions } from '../bench/options.ts';

export interface TracesOptions extends SetupOptions, DesignOptions {
  count: number;
  out?: string;
  labels?: string;
  inputs?: string;
  trs?: string;
  fobos?: string;
  json?: true;
}

function outputsOf(
  { out, labels, inputs, trs, fobos }: TracesOptions,
  setup: Setup,
): [FileKind, string][] {
  if (out === undefined && trs === undefined && fobos === undefined)
    throw new Error(
      'Say where the traces go, with --out <FILE.npy>, --trs <FILE> or --fobos <FOLDER>.',
    );
  if (fobos === '') throw new Error('The folder for the FOBOS files has no name.');
  const outputs = [
    ...Object.entries({ traces: out, labels, inputs, trs }).filter(
      ([, path]) => path !== undefined,
    ),
    ...(fobos ? fobosFilesOf(setup).map((file) => [file, join(fobos, file)]) : []),
  ] as [FileKind, string][];
  for (const [kind, path] of outputs)
    if (path === '')
      throw new Error(`The file for the ${kind === 'trs' ? 'trace set' : kind} has no name.`);
  return outputs;
}

function phasesJson(design: Setup['design'], description: Description): object[] {
  const { messages, phases } = timelineOf(design, description);
  return phases.map(({ message, phase, start, end }) => ({
    message: message + 1,
    operation: operationOf(messages[message]),
    phase,
    first_cycle: start,
    last_cycle: end - 1,
  }));
}

function stateSize(destinations: Destination[], json: boolean): void {
  const size = destinations.reduce((sum, { size = 0 }) => sum + size, 0);
  // A device or a pipe may be standard output itself.
  const print = json || destinations.some(({ file }) => !file) ? printAside : printLine;
  print(`Writing ${sizeText(size)} in ${counted(destinations.length, 'file')}.`);
}

function warnOfClipping(recorder: Recorder, count: number): void {
  const cycle = recorder.clippedCycle(count);
  if (cycle === undefined) return;
  printWarning(
    `Some samples pass the oscilloscope’s range of ±${formatNumber(FULL_SCALE)}, and are clipped, as in cycle ${cycle}.`,
  );
}

export async function traces(options: TracesOptions, command: Command): Promise<void> {
  const chosen = await chosenDesign(options);
  if (hasOwnPorts(chosen.design)) {
    const others = ['key', 'nonce', 'counter', 'plaintext', 'aad', 'messages', 'rounds', 'ports'];
    refuseOptions(
      command,
      others,
      'this core has its own ports. Its trace is one whole operation, on the inputs that --input gives',
    );
  } else refuseOptions(command, ['vary'], 'this design has one of our protocols. Use --campaign');
  refuseCounter(command, chosen.design);
  const setup = setupOf(chosen.design, options);
  const outputs = outputsOf(options, setup);
  const recorder = await nodeRecorder(setup);
  warnOfTiming(chosen);
  const doubts = [
    timingDoubtText(recorder.description),
    coarseStepText(setup, recorder.description),
  ];
  for (const doubt of doubts) if (doubt) printWarning(doubt);
  warnOfClipping(recorder, options.count);
  const progress = (kind: FileKind) => (done: number) =>
    showStatus(`${kind}: ${formatNumber(done)} of ${formatNumber(options.count)}`);
  await writeWhole(
    outputs.map(([kind, path]) => ({
      path,
      size: fileSize(recorder, kind, options.count),
      pieces: filePieces(recorder, kind, options.count, progress(kind)),
    })),
    {
      inputs: chosen.files,
      folder: options.fobos,
      onStart: (destinations) => stateSize(destinations, options.json ?? false),
    },
  ).finally(() => showStatus(''));

  const { description } = recorder;
  const { firstCycle, cycleCount, sampleCount, flipFlops, gates } = description;
  const { design, model, noise, probe, randomness, ports, campaign, seed } = setup;
  if (options.json) {
    printJson({
      ...{ design: design.id, model, noise, randomness, ports, campaign, seed },
      traces: options.count,
      samples: sampleCount,
      first_cycle: firstCycle,
      flip_flops: flipFlops,
      gates,
      ...(description.countOffset > 0 && { count_offset: description.countOffset }),
      ...probeJson(recorder),
      ...(takesVectors(design) && { phases: phasesJson(design, description) }),
    });
    return;
  }
  const cycles = `cycles ${firstCycle} to ${firstCycle + cycleCount - 1}`;
  printTable([
    ['Design', `${design.id} (${design.title})${randomness ? '' : ', randomness off'}`],
    ['Campaign', `${campaignOf(setup).title}, seed ${seed}`],
    ...(takesVectors(design) ? [['Vector', vectorText(setup)]] : []),
    ...(hasOwnPorts(design) ? [['Fixed', fixedInputsText(design)]] : []),
    [
      'Model',
      `${MODEL_NAMES[model]}${countOffsetText(description)}, with noise of standard deviation ${noise}`,
    ],
    ...(probe
      ? [['Probe', `${probeText(probe)}; ${sampleRateOf(probe) / 1e6} million samples a second`]]
      : []),
    ['Counted', countedText(description)],
    [
      'Traces',
      `${formatNumber(options.count)} of ${counted(sampleCount, 'sample')}, ${cycles} (simulated)`,
    ],
    ['Written', outputs.map(([, path]) => path).join(', ')],
  ]);
}
