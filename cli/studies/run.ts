/** Runs a statistic on traces and their inputs, or merges its partial results, for any command. */
import { nodePlatform } from '../../web/core/runner/node.ts';
import { Pool } from '../../web/core/runner/pool.ts';
import type { Platform } from '../../web/core/runner/pool.ts';
import { run } from '../../web/core/runner/run.ts';
import type { StatisticOf, StatisticSpec } from '../../web/core/statistics/index.ts';
import type { Selection } from '../../web/core/statistics/result.ts';
import { chosenSamples, chosenTraces } from '../../web/core/statistics/selection.ts';
import type { Statistic } from '../../web/core/statistics/statistic.ts';
import { counted, formatNumber } from '../../web/core/text/numbers.ts';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import { inputFilesOf } from '../../web/core/trace-files/inputs/inputs.ts';
import { checkOutputs } from '../destinations.ts';
import { printAside, printJson, printLine, printTable, showStatus } from '../output.ts';
import { requireOutside } from '../tvla/fromPartials.ts';
import { hashedManifest } from '../tvla/hashes.ts';
import { findInputs, requireReplaceable, sortFiles } from '../tvla/inputs.ts';
import { InputWatch } from '../tvla/watch.ts';
import { chosenFiles, openWithInputs, readingRows } from './capture.ts';
import type { Opened } from './capture.ts';
import type { StudyOptions } from './options.ts';
import { coveredTraces, mergePartials, savePartial } from './partials.ts';
import type { StudyHeader } from './partials.ts';

export interface StudyCommand<Spec extends StatisticSpec> {
  /** Names the format of its partial results. */
  name: string;
  paths: string[];
  options: StudyOptions;
  /** From `givenFlags`. */
  flags: string[];
  /** The command's own options that a merge takes too, such as `--fail-on-leak`. */
  mergeFlags?: string[];
  selection: Selection;
  /** `saved` replaces the statistic in a partial result, if that has a secret. */
  statisticOf(opened: Opened): Planned<Spec> | Promise<Planned<Spec>>;
}

export interface Planned<Spec> {
  statistic: Spec;
  saved?: Spec;
  identity?: StudyHeader['identity'];
}

export interface Studied<Spec extends StatisticSpec> {
  statistic: StatisticOf<Spec>;
  header: StudyHeader<Spec>;
  /** Absent after a merge. */
  opened?: Opened;
}

interface Summed {
  statistic: Statistic<unknown>;
  header: StudyHeader;
  opened?: Opened;
  read: string[];
}

/** Comes before the run, so that a user can stop a long one. Beside JSON, only a terminal gets it. */
function printReading(rows: string[][], { json }: StudyOptions): void {
  if (json && !process.stderr.isTTY) return;
  const print = json ? printAside : printLine;
  printTable(rows, print);
  print('');
}

async function fromTraces(
  command: StudyCommand<StatisticSpec>,
  files: FileRef[],
  platform: Platform,
): Promise<Summed> {
  const { paths, options, selection } = command;
  const chosen = await chosenFiles(paths, sortFiles(files).others, options);
  const read = chosen.files.map(({ path }) => path);
  if (options.savePartial !== undefined) checkOutputs([{ path: options.savePartial }], read);
  const watch = new InputWatch(chosen.files);
  return watch.during(async () => {
    const opened = await openWithInputs(chosen);
    const { capture, inputs } = opened;
    const used = new Set(inputFilesOf(inputs).map(({ path }) => path));
    const unused = capture.manifest.files.filter(
      ({ role, path }) => role === 'unused' && !used.has(path),
    );
    watch.ignore(new Set(unused.map(({ path }) => path)));
    // Settings that do not fit are refused before anything is printed.
    const whole = chosenTraces(capture, selection);
    chosenSamples(capture, selection);
    const planned = await command.statisticOf(opened);
    if (options.hash)
      capture.manifest = await hashedManifest(capture.manifest, chosen.files, inputFilesOf(inputs));
    const reading = readingRows(opened);
    printReading(reading, options);

    function onSegment(done: number, total: number): void {
      watch.checkIfDue();
      showStatus(`${formatNumber(done)} of ${counted(total, 'trace')}`);
    }
    const source = { kind: 'capture', capture, selection, inputs, part: options.part } as const;
    const { statistic, outline } = await run(
      { source, statistic: planned.statistic },
      new Pool(platform),
      {
        jobs: options.jobs,
        onSegment,
      },
    ).finally(() => showStatus(''));
    const { traces, window, notes = {} } = outline;
    const { steps = [], sampleRate } = selection;
    const header = {
      ...{ window, notes, reading, steps, sampleRate },
      statistic: planned.saved ?? planned.statistic,
      identity: planned.identity ?? {},
      sources:
        options.savePartial === undefined
          ? []
          : [await coveredTraces(capture, { traces, whole }, watch.state)],
    };
    return { statistic, header, opened, read };
  });
}

async function fromPartials(
  command: StudyCommand<StatisticSpec>,
  files: FileRef[],
): Promise<Summed> {
  const { name, paths, options, flags, mergeFlags = [] } = command;
  const allowed = ['--jobs', '--save-partial', '--json', ...mergeFlags];
  const stray = flags.find((flag) => !allowed.includes(flag));
  if (stray)
    throw new Error(`${stray} applies to traces, but ${files[0]?.path} is a partial result.`);
  const read = files.map(({ path }) => path);
  if (options.savePartial !== undefined) requireOutside(paths, options.savePartial, read);
  const merged = await new InputWatch(files).during(() => mergePartials(files, name));
  printReading(merged.header.reading, options);
  return { ...merged, read };
}

/** Gives nothing if `--save-partial` took the sums. */
export async function runStudy<Spec extends StatisticSpec>(
  command: StudyCommand<Spec>,
): Promise<Studied<Spec> | undefined> {
  const { name, paths, options } = command;
  const { savePartial: path, part, json } = options;
  if (path !== undefined) requireReplaceable(path);
  else if (part) throw new Error('--part needs --save-partial.');
  if (paths.length === 0 && !options.fixed) throw new Error('Give the traces: files, or a folder.');

  const platform = nodePlatform();
  const { files, merge } = await findInputs(paths);
  const summed = await (merge
    ? fromPartials(command, files)
    : fromTraces(command, files, platform));
  if (path === undefined) return summed as Studied<Spec> & Summed;
  await savePartial(path, name, summed, summed.read);
  const traces = summed.header.sources.reduce((sum, source) => sum + lengthOf(source.traces), 0);
  if (json) printJson({ partial: path, traces });
  else printLine(`Saved the sums of ${counted(traces, 'trace')} in ${path}.`);
  return undefined;
}
