/** The `tvla` command: assess a capture or merge partial results, then print or save. */
import { existsSync, statSync } from 'node:fs';
import type { FileRef } from '../../web/traces/bytes.ts';
import type { Capture } from '../../web/traces/capture.ts';
import { filesFromDisk } from '../../web/traces/fromDisk.ts';
import { openCapture } from '../../web/traces/index.ts';
import { resultJsonText } from '../../web/tvla/json.ts';
import type { Platform } from '../../web/tvla/job.ts';
import { nodePlatform } from '../../web/tvla/node.ts';
import { chosenTraces } from '../../web/tvla/plan.ts';
import type { Plan } from '../../web/tvla/plan.ts';
import { assess, valuesOf, withReader } from '../../web/tvla/run.ts';
import { counted, formatNumber } from '../../web/ui/numbers.ts';
import { printJson, printJsonChunks, printLine, showStatus } from '../output.ts';
import { specOf } from './capture.ts';
import { mergePartials, missingParts, rangeText } from './merge.ts';
import type { Sums } from './merge.ts';
import { settingsOf } from './options.ts';
import type { TvlaOptions } from './options.ts';
import { digestOf, isPartial, writePartial } from './partialFile.ts';
import { printResult } from './print.ts';

const FINGERPRINT_SAMPLES = 4096;
const MERGE_OPTIONS = ['order', 'jobs', 'savePartial', 'json'];

const shortDigest = (...parts: (Uint8Array | Float64Array)[]): string =>
  digestOf(
    Buffer.concat(
      parts.map((part) => digestOf(new Uint8Array(part.buffer, part.byteOffset, part.byteLength))),
    ),
  ).toString('hex', 0, 8);

/** By content, since paths differ between machines, and different captures often share a name. */
function fingerprint(capture: Capture, { start, end }: Plan['tested']): Promise<string> {
  const samples = { start, end: Math.min(end, start + FINGERPRINT_SAMPLES) };
  return withReader(capture, async (reader) => {
    const firstRandom = await valuesOf(reader, capture.classes.indexOf(1), samples);
    return shortDigest(capture.classes, firstRandom);
  });
}

function alignmentText({ align }: Plan): string {
  if (!align) return 'no alignment';
  return `alignment to samples ${rangeText(align.window)} of reference ${shortDigest(align.reference)}, by up to ${align.maxShift}`;
}

async function fromTraces(
  paths: string[],
  files: FileRef[],
  options: TvlaOptions,
  platform: Platform,
): Promise<Sums & { classNote: string }> {
  const settings = settingsOf(options);
  const capture = await openCapture(await specOf(paths, files, options));
  const { sums, traces } = await assess(capture, settings, platform, {
    jobs: options.jobs,
    part: options.part,
    onSegment: (done, total) => showStatus(`${formatNumber(done)} of ${counted(total, 'trace')}`),
  }).finally(() => showStatus(''));

  const { plan } = sums;
  const source = {
    capture: options.savePartial === undefined ? '' : await fingerprint(capture, plan.tested),
    traces,
    whole: chosenTraces(capture, settings),
  };
  const header = {
    order: plan.order,
    samples: plan.tested,
    alignment: alignmentText(plan),
    sources: [source],
    warnings: [...sums.warnings],
  };
  return { sums, header, classNote: capture.classNote };
}

async function fromPartials(
  files: FileRef[],
  options: TvlaOptions,
): Promise<Sums & { classNote: string }> {
  const stray = Object.keys(options).find((name) => !MERGE_OPTIONS.includes(name));
  if (stray) {
    const flag = stray.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    throw new Error(`--${flag} applies to traces, but ${files[0]?.path} is a partial result.`);
  }
  const merged = await mergePartials(files);
  const { order } = merged.header;
  if ((options.order ?? order) !== order)
    throw new Error(`--order is ${options.order}, but ${files[0]?.path} has order ${order}.`);
  return { ...merged, classNote: `As saved in ${counted(files.length, 'partial result')}.` };
}

/** A slip such as `--save-partial *.npy` must not cost a capture. */
async function requireReplaceable(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const status = statSync(path);
  const { size } = status;
  if (status.isFile() && (size === 0 || (await isPartial({ path, size, source: path })))) return;
  throw new Error(`${path} exists and is not a partial result, so it is left as it is.`);
}

export async function tvla(paths: string[], options: TvlaOptions): Promise<void> {
  const { savePartial } = options;
  if (savePartial !== undefined) await requireReplaceable(savePartial);
  else if (options.part) throw new Error('--part needs --save-partial.');

  const platform = nodePlatform();
  const files = await filesFromDisk(paths);
  const { sums, header, classNote } =
    files[0] && (await isPartial(files[0]))
      ? await fromPartials(files, options)
      : await fromTraces(paths, files, options, platform);

  if (savePartial !== undefined) {
    await writePartial(savePartial, header, sums.pieces());
    const [n0, n1] = sums.classCounts;
    if (options.json) printJson({ partial: savePartial, n0, n1 });
    else
      printLine(
        `Saved the sums of ${formatNumber(n0)} fixed and ${formatNumber(n1)} random traces in ${savePartial}.`,
      );
    return;
  }
  for (const warning of missingParts(header.sources)) sums.warnings.add(warning);
  const result = sums.result();
  if (options.json) await printJsonChunks(resultJsonText(result, { classes: classNote }));
  else printResult(result, classNote);
}
