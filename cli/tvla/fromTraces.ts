/** The sums of a capture's traces. */
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import type { Capture, CaptureSpec } from '../../web/core/trace-files/capture.ts';
import { captureRecordOf, detectedIn } from '../../web/core/trace-files/captureRecord.ts';
import { openCapture } from '../../web/core/trace-files/index.ts';
import { Pool } from '../../web/core/runner/pool.ts';
import type { Platform } from '../../web/core/runner/pool.ts';
import { chosenSamples, chosenTraces } from '../../web/core/statistics/selection.ts';
import type { SampleWindow } from '../../web/core/statistics/window.ts';
import { run } from '../../web/core/runner/run.ts';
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
import { printManifest } from './print.ts';
import type { Assessed } from './assessed.ts';
import { describeTraces } from './source.ts';
import { InputWatch } from './watch.ts';

function alignmentText({ align }: SampleWindow): string {
  if (!align) return NO_ALIGNMENT;
  return `alignment to samples ${rangeText(align.window)} of reference ${shortDigest(align.reference)}, by up to ${align.maxShift}`;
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
): Promise<Assessed> {
  const { savePartial, jobs, part } = options;
  if (options.asSaved) throw new Error('--as-saved applies to partial results, not to traces.');
  const settings = settingsOf(options);
  const given = await specOf(paths, files, options);
  const { partials, others } = await sortFiles(given.files);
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
    // Settings that do not fit are refused before anything is printed.
    chosenTraces(capture, settings);
    chosenSamples(capture, settings);
    printManifest(manifest, classNote, options);

    function onSegment(done: number, total: number): void {
      watch.checkIfDue();
      showStatus(`${formatNumber(done)} of ${counted(total, 'trace')}`);
    }
    const request = {
      source: { kind: 'capture', capture, selection: settings, part },
      statistic: { kind: 'tTest', order: settings.order },
    } as const;
    const { statistic: sums, outline } = await run(request, new Pool(platform), {
      jobs,
      onSegment,
    }).finally(() => showStatus(''));
    const header = {
      order: settings.order,
      samples: sums.window.tested,
      alignment: alignmentText(sums.window),
      sources:
        savePartial === undefined
          ? []
          : [
              await describeTraces(
                capture,
                settings,
                { sums, traces: outline.traces },
                watch.state,
              ),
            ],
      warnings: [...sums.warnings],
      doubts: [...sums.doubts],
    };
    const record = { ...captureRecordOf(capture), detected: detectedIn(given) };
    return { sums, header, inputs, manifest, capture: record, classNote, settings };
  });
}
