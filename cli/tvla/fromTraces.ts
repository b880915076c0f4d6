/** The sums of a capture's traces. */
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import type { Capture, CaptureSpec } from '../../web/core/trace-files/capture.ts';
import { captureRecordOf, detectedIn } from '../../web/core/trace-files/captureRecord.ts';
import { openCapture } from '../../web/core/trace-files/index.ts';
import { Pool } from '../../web/core/runner/pool.ts';
import type { Platform } from '../../web/core/runner/pool.ts';
import { preview } from '../../web/core/runner/sources/capture.ts';
import { bandOf, costText } from '../../web/core/statistics/pairs.ts';
import type { Settings } from '../../web/core/statistics/result.ts';
import { planSearch } from '../../web/core/statistics/search.ts';
import { search } from '../../web/core/statistics/trials.ts';
import {
  chosenPlan,
  chosenTraces,
  furtherProblem,
  sampleRateOf,
} from '../../web/core/statistics/selection.ts';
import type { TTest } from '../../web/core/statistics/tTest.ts';
import type { SampleWindow } from '../../web/core/statistics/window.ts';
import { run } from '../../web/core/runner/run.ts';
import type { RunState } from '../../web/core/runner/run.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import { counted, formatNumber } from '../../web/core/text/numbers.ts';
import { checkOutputs } from '../destinations.ts';
import { showStatus } from '../output.ts';
import { specOf } from './capture.ts';
import { rangeText } from './coverage.ts';
import { shortDigest } from './digest.ts';
import { hashedManifest } from './hashes.ts';
import { sortFiles } from './inputs.ts';
import { settingsOf } from './options.ts';
import type { TvlaOptions } from './options.ts';
import { NO_ALIGNMENT } from './partialFile.ts';
import type { Header } from './partialFile.ts';
import { printBeforeRun, printManifest } from './print.ts';
import type { Assessed, Searched } from './assessed.ts';
import { describeTraces } from './source.ts';
import { InputWatch } from './watch.ts';

function alignmentText({ align }: SampleWindow): string {
  if (!align) return NO_ALIGNMENT;
  return `alignment to samples ${rangeText(align.window)} of reference ${shortDigest(align.reference)}, by up to ${align.maxShift}`;
}

function headerOf({ options, window, warnings, doubts }: TTest): Omit<Header, 'sources'> {
  const { tested, preprocessed, steps } = window;
  return {
    order: options.order,
    samples: tested,
    alignment: alignmentText(window),
    preprocessed: preprocessed && { ...preprocessed, digest: shortDigest(JSON.stringify(steps)) },
    pairs: options.pairs && { maxLag: bandOf(lengthOf(tested), options.pairs.maxLag).maxLag },
    chi2: options.chi2,
    warnings: [...warnings],
    doubts: [...doubts],
  };
}

/** Partial results that were saved in the capture's folder are no part of it. */
async function openBeside(spec: CaptureSpec, partials: FileRef[]): Promise<Capture> {
  try {
    const capture = await openCapture(spec);
    for (const { path, size } of partials)
      capture.manifest.files.push({ path, size, role: 'unused' });
    return capture;
  } catch (cause) {
    if (!partials[0]) throw cause;
    throw new Error(
      `${(cause as Error).message} To merge partial results such as ${partials[0].path} instead, name them alone.`,
      { cause },
    );
  }
}

export async function fromTraces(
  paths: string[],
  files: FileRef[],
  options: TvlaOptions,
  platform: Platform,
): Promise<Assessed | Searched> {
  const { savePartial, jobs, part } = options;
  if (options.asSaved) throw new Error('--as-saved applies to partial results, not to traces.');
  const asked = settingsOf(options);
  const given = await specOf(paths, files, options);
  const { partials, others } = sortFiles(given.files);
  const read = given.classes?.kind === 'labels' ? [...others, given.classes.file] : others;
  const inputs = read.map(({ path }) => path);
  if (savePartial !== undefined) checkOutputs([{ path: savePartial }], inputs);

  const watch = new InputWatch(read);
  return watch.during(async () => {
    const capture = await openBeside({ ...given, files: others }, partials);
    if (options.hash) capture.manifest = await hashedManifest(capture.manifest, read);
    const { manifest, classNote } = capture;
    const unused = manifest.files.filter(({ role }) => role === 'unused');
    watch.ignore(new Set(unused.map(({ path }) => path)));
    const settings = { ...asked, sampleRate: sampleRateOf(capture, asked) };
    // Settings that do not fit are refused before anything is printed.
    const traceCount = Math.ceil(lengthOf(chosenTraces(capture, settings)) / (part?.count ?? 1));
    const sampleCount = lengthOf(chosenPlan(capture, settings).tested);
    const problem = furtherProblem(settings, sampleCount);
    if (problem) throw new Error(problem);
    printManifest(manifest, classNote, options);

    function accumulate(selection: Settings, status = ''): Promise<RunState<TTest>> {
      function onSegment(done: number, total: number): void {
        watch.checkIfDue();
        showStatus(`${status}${formatNumber(done)} of ${counted(total, 'trace')}`);
      }
      const { order, pairs, chi2 } = selection;
      const request = {
        source: { kind: 'capture', capture, selection, part },
        statistic: { kind: 'tTest', order, pairs, chi2 },
      } as const;
      return run(request, new Pool(platform), { jobs, onSegment }).finally(() => showStatus(''));
    }
    const record = { ...captureRecordOf(capture), detected: detectedIn(given) };
    const origin = { inputs, manifest, capture: record, classNote, settings };

    if (settings.search) {
      const { advice } = await preview({ capture, selection: settings });
      const trials = planSearch(capture, settings, advice);
      printBeforeRun(
        costText(
          trials.map(({ band }) => band),
          traceCount,
        ),
        options,
      );
      const result = await search(trials, async (trial, index) => {
        const { statistic } = await accumulate(trial, `Trial ${index + 1} of ${trials.length}: `);
        const found = statistic.report();
        statistic.free();
        return found;
      });
      return { ...origin, result, doubts: capture.doubts };
    }

    if (settings.pairs)
      printBeforeRun(costText([bandOf(sampleCount, settings.pairs.maxLag)], traceCount), options);
    const { statistic: sums, outline } = await accumulate(settings);
    const sources =
      savePartial === undefined
        ? []
        : [await describeTraces(capture, settings, { sums, traces: outline.traces }, watch.state)];
    return { ...origin, sums, header: { ...headerOf(sums), sources } };
  });
}
