/** The sums of saved partial results, and what their records say together. */
import { realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import type { Manifest } from '../../web/core/trace-files/manifest.ts';
import { listed } from '../../web/core/trace-files/messages.ts';
import { groupedBy } from '../../web/core/trace-files/numbering.ts';
import type { Origin } from '../../web/core/statistics/statistic.ts';
import { counted } from '../../web/core/text/numbers.ts';
import { checkOutputs } from '../destinations.ts';
import { missingParts } from './coverage.ts';
import { meaningsText } from './meanings.ts';
import { mergePartials } from './merge.ts';
import type { TvlaOptions } from './options.ts';
import type { Header } from './partialFile.ts';
import { printManifest } from './print.ts';
import type { Assessed } from './assessed.ts';
import type { Details, SavedTraces } from './source.ts';
import { InputWatch } from './watch.ts';

/** Any other option, present or future, is for traces. */
const MERGE_FLAGS = [
  ...['--order', '--jobs', '--swap', '--as-saved'],
  ...['--save-partial', '--json', '--no-curves', '--fail-on-leak'],
];

/** Refuses to save a merge among its parts, where the next merge would find each trace twice. */
export function requireOutside(paths: string[], savePartial: string, inputs: string[]): void {
  const [destination] = checkOutputs([{ path: savePartial }], inputs);
  const folder = paths.find(
    (path) =>
      statSync(path, { throwIfNoEntry: false })?.isDirectory() &&
      destination?.file?.startsWith(realpathSync.native(path) + sep),
  );
  if (folder !== undefined)
    throw new Error(
      `${savePartial} would be inside ${folder}, beside the parts that it holds, and the folder could not be merged again. Save it elsewhere.`,
    );
}

function shared<T>(values: (T | undefined)[]): T | undefined {
  return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
}

function manifestOf(captures: Details[]): Manifest | null {
  if (captures.length === 0) return null;
  const manifests = captures.map(({ manifest }) => manifest);
  const others = manifests.flatMap((manifest) => manifest.others ?? []);
  return {
    ...shared(manifests.map((manifest) => ({ ...manifest, files: [], others: undefined }))),
    files: manifests.flatMap(({ files }) => files),
    ...(others.length > 0 && { others }),
  };
}

function originOf(sources: SavedTraces[], fileCount: number): Origin {
  const origins = sources.map(({ details }) => details?.origin);
  const samples = {
    samplesPerTrace: shared(origins.map((origin) => origin?.samplesPerTrace)),
    cutByAlignment: Math.max(...origins.map((origin) => origin?.cutByAlignment ?? 0)),
  };
  const count = sources.reduce((sum, { traces }) => sum + lengthOf(traces), 0);
  const traces = {
    start: Math.min(...sources.map(({ traces }) => traces.start)),
    end: Math.max(...sources.map(({ traces }) => traces.end)),
  };
  if (shared(sources.map(({ capture }) => capture)) && lengthOf(traces) === count)
    return { ...samples, traces, tracesInCapture: origins.find(Boolean)?.tracesInCapture };
  const tracesDescription = `${counted(count, 'trace')} from ${counted(fileCount, 'partial result')}`;
  return { ...samples, tracesDescription };
}

function settingsOf(header: Header): Assessed['settings'] {
  const { order, sources, preprocessed, chi2 } = header;
  const samples = preprocessed?.samples ?? header.samples;
  const all = sources.map(({ details }) => details?.settings);
  return {
    order,
    samples: all.every((settings) => settings && !settings.samples) ? undefined : samples,
    traces: shared(all.map((settings) => settings?.traces)),
    align: all.find(Boolean)?.align,
    steps: preprocessed?.steps,
    sampleRate: shared(all.map((settings) => settings?.sampleRate)),
    pairs: header.pairs && (shared(all.map((settings) => settings?.pairs)) ?? header.pairs),
    chi2,
  };
}

/** `captures` has no details for those that only version 1 saved. */
function classNoteOf(
  captures: (Details | undefined)[],
  fileCount: number,
  exchanged: string[],
): string {
  const meanings = shared(captures.map((details) => details?.meanings));
  const unrecorded = captures.filter((details) => !details).length;
  const saved = `As saved in ${counted(fileCount, 'partial result')}`;
  return [
    meanings ? `${saved}: ${meaningsText(meanings)}.` : `${saved}.`,
    unrecorded > 0 &&
      `Version 1 did not record the files or the classes of ${counted(unrecorded, 'capture')}.`,
    exchanged.length > 0 && `The classes of ${listed(exchanged)} were exchanged.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `flags` are the options that the user gave. */
export async function fromPartials(
  paths: string[],
  files: FileRef[],
  options: TvlaOptions,
  flags: string[],
): Promise<Assessed> {
  const { savePartial } = options;
  const stray = flags.find((flag) => !MERGE_FLAGS.includes(flag));
  if (stray)
    throw new Error(`${stray} applies to traces, but ${files[0]?.path} is a partial result.`);
  const inputs = files.map(({ path }) => path);
  if (savePartial !== undefined) requireOutside(paths, savePartial, inputs);

  const merged = await new InputWatch(files).during(() => mergePartials(files, options));
  const { sums, header } = merged;
  if ((options.order ?? header.order) !== header.order)
    throw new Error(
      `--order is ${options.order}, but ${files[0]?.path} has order ${header.order}.`,
    );
  // These stay out of the header, since a later merge may bring the parts.
  for (const doubt of missingParts(header.sources)) sums.doubts.add(doubt);
  sums.origin = originOf(header.sources, files.length);

  const captures = [...groupedBy(header.sources, ({ capture }) => capture).values()].map(
    (sources) => sources.findLast(({ details }) => details)?.details,
  );
  const manifest = manifestOf(captures.filter((details) => details !== undefined));
  const classNote = classNoteOf(captures, files.length, merged.exchanged);
  printManifest(manifest, classNote, options);
  return { sums, header, inputs, manifest, classNote, settings: settingsOf(header) };
}
