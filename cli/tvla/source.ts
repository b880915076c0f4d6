/** What a partial result records about the traces in its sums. */
import { rowsOf } from '../../web/core/trace-files/blocks.ts';
import type { Capture, TraceReader } from '../../web/core/trace-files/capture.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import type { Range } from '../../web/core/trace-files/container.ts';
import { openTraces } from '../../web/core/trace-files/index.ts';
import type { Manifest } from '../../web/core/trace-files/manifest.ts';
import { groupedBy } from '../../web/core/trace-files/numbering.ts';
import { valuesOf } from '../../web/core/statistics/feeder.ts';
import type { Origin } from '../../web/core/statistics/statistic.ts';
import type { TTest } from '../../web/core/statistics/tTest.ts';
import { chosenTraces } from '../../web/core/statistics/selection.ts';
import type { Settings } from '../../web/core/statistics/result.ts';
import { counted } from '../../web/core/text/numbers.ts';
import { shortDigest } from './digest.ts';
import { savedMeaning } from './meanings.ts';
import type { Meanings } from './meanings.ts';
import type { InputState } from './watch.ts';

/** A digest of a few traces from `trace` on, whatever their classes. */
export interface Landmark {
  trace: number;
  digest: string;
}

/** What version 1 did not record. Classes are named as they now are in the sums. */
export interface Details {
  /** The fingerprint that the capture has with its classes exchanged. */
  mirror: string;
  meanings: Meanings;
  /** Whether `--swap` is in effect. */
  swap: boolean;
  landmarks: Landmark[];
  inputs: InputState;
  manifest: Manifest;
  settings: Settings;
  origin: Origin;
}

/** Some traces of one capture. */
export interface SavedTraces {
  /** A fingerprint, the same wherever the capture is read. In version 1 it depended on `--swap`. */
  capture: string;
  /** Whether the sums' classes are the opposite of those that `capture` was taken with. */
  exchanged: boolean;
  traces: Range;
  /** What `--part` shared out. */
  whole: Range;
  details?: Details;
}

const FINGERPRINT_SAMPLES = 4096;
/** Enough that two captures do not agree by chance. */
const LANDMARK = { traces: 8, values: 512 };
const MOST_FILES_RECORDED = 200;

const leading = ({ start, end }: Range): Range => ({
  start,
  end: Math.min(end, start + FINGERPRINT_SAMPLES),
});

/** By content, since paths differ between machines, and different captures often share a name. */
async function fingerprint(
  reader: TraceReader,
  classes: Uint8Array,
  tested: Range,
): Promise<string> {
  return shortDigest(classes, await valuesOf(reader, classes.indexOf(1), leading(tested)));
}

/** Gives none if the traces are mostly equal, as fixed ones are without noise: any capture could hold those. */
export async function landmarkAt(
  reader: TraceReader,
  capture: Capture,
  trace: number,
): Promise<Landmark[]> {
  const samples = leading({ start: 0, end: capture.sampleCount });
  const count = Math.max(LANDMARK.traces, Math.ceil(LANDMARK.values / lengthOf(samples)));
  const traces = { start: trace, end: Math.min(capture.traceCount, trace + count) };
  const rows = [];
  for await (const block of reader.read(traces, samples))
    rows.push(...rowsOf(block).map((row) => shortDigest(row)));
  return new Set(rows).size > rows.length / 4 + 1 ? [{ trace, digest: shortDigest(...rows) }] : [];
}

/** Of a long list, only the first and last file of each role and class keep their names. */
function briefManifest(manifest: Manifest): Manifest {
  if (manifest.files.length <= MOST_FILES_RECORDED) return manifest;
  const groups = groupedBy(manifest.files, (file) => `${file.role} ${file.class}`);
  const files = [...groups.values()].flatMap((group) => {
    const [first, ...between] = group.slice(0, -1);
    if (!first || between.length < 2) return group;
    const total = (field: 'size' | 'count'): number =>
      between.reduce((sum, file) => sum + (file[field] ?? 0), 0);
    const path = `(${counted(between.length, 'more file')})`;
    const rest = { ...first, path, size: total('size'), count: total('count'), sha256: undefined };
    return [first, rest, ...group.slice(-1)];
  });
  return { ...manifest, files };
}

export async function describeTraces(
  capture: Capture,
  settings: Settings,
  { sums, traces }: { sums: TTest; traces: Range },
  inputs: InputState,
): Promise<SavedTraces> {
  const reader = await openTraces(capture.spec);
  try {
    const { classes, classMeanings } = capture;
    const tested = sums.window.preprocessed?.samples ?? sums.window.tested;
    const asRead = await fingerprint(reader, classes, tested);
    const opposite = await fingerprint(
      reader,
      classes.map((value) => 1 - value),
      tested,
    );
    // The lower one names the capture, so that the name does not depend on a swap.
    const exchanged = opposite < asRead;
    const landmarks = [
      ...(await landmarkAt(reader, capture, 0)),
      ...(await landmarkAt(reader, capture, classes.indexOf(classes[0] ? 0 : 1))),
    ];
    return {
      capture: exchanged ? opposite : asRead,
      exchanged,
      traces,
      whole: chosenTraces(capture, settings),
      details: {
        mirror: exchanged ? asRead : opposite,
        meanings: [savedMeaning(classMeanings[0]), savedMeaning(classMeanings[1])],
        swap: capture.spec.swap ?? false,
        landmarks,
        inputs,
        manifest: briefManifest(capture.manifest),
        settings,
        origin: sums.origin,
      },
    };
  } finally {
    await reader.close();
  }
}

/** The same traces, once the sums' classes have been exchanged. */
export function exchangedTraces({ details, ...source }: SavedTraces): SavedTraces {
  const opposite = { fixed: 'random', random: 'fixed', both: 'both' } as const;
  return {
    ...source,
    exchanged: !source.exchanged,
    details: details && {
      ...details,
      meanings: [details.meanings[1], details.meanings[0]],
      swap: !details.swap,
      manifest: {
        ...details.manifest,
        files: details.manifest.files.map((file) => ({
          ...file,
          class: file.class && opposite[file.class],
        })),
      },
    },
  };
}
