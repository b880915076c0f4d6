/** The fields, in the trace files and beside them, that could give the classes. */
import { TraceError } from '../bytes.ts';
import type { ClassSource } from '../capture.ts';
import type { Field } from '../container.ts';
import { asQuestion, UnrecognisedFormat } from '../errors.ts';
import type { Question } from '../errors.ts';
import { patternOf, varyingWords, wordsOf } from '../numbering.ts';
import type { Series } from '../inspection/series.ts';
import type { Source } from '../source.ts';
import { seriesBy } from '../inspection/findTraceFiles.ts';
import { nameMatchScore } from './nameMatch.ts';
import { fieldNames, joinedFields } from './fields.ts';
import type { FieldFiles, JoinedField } from './fields.ts';
import { countsIn, keyIn } from './keys.ts';
import type { Key } from './keys.ts';
import { pairFiles } from './pairFiles.ts';
import type { PairedFiles } from './pairFiles.ts';
import { ownFieldFiles } from './context.ts';
import type { ClassContext } from './context.ts';

const LONGEST_RAW_INPUT = 4096;

export interface LabelCandidate {
  field: JoinedField;
  /** Names the field in messages. */
  label: string;
  /** The choice that selects this field. */
  choice: Extract<ClassSource, { kind: 'labels' | 'field' }>;
  /** The files that hold it, unless it is an edge of the traces' array. */
  fieldFiles?: FieldFiles;
  /** The column by which its values are paired with the traces. */
  key?: Key;
  /** Present if the field is in files beside the traces, instead of in the trace files. */
  sidecar?: PairedFiles & { name: string; counts: Field[] };
}

/** The fields of the trace files themselves, or only the named one. */
export async function ownCandidates(
  context: ClassContext,
  only?: string,
): Promise<LabelCandidate[]> {
  const { traces, cache } = context;
  const fieldFiles = ownFieldFiles(context);
  const datasets = new Set(traces.parts.map(({ dataset }) => dataset));
  // A text file of one trace offers its samples as a field too. Counting them would open every file.
  const isOneEach = fieldFiles.files.length > 1 && fieldFiles.files[0]?.traceCount === 1;
  const mayBeLabels = (count: number): boolean =>
    !isOneEach || count === 1 || count !== traces.layout.sampleCount;
  const names =
    only === undefined
      ? (await fieldNames(fieldFiles, cache, mayBeLabels)).fields.filter(
          (name) => !datasets.has(name),
        )
      : [only];
  const place = fieldFiles.files.length === 1 ? ` in ${traces.parts[0]?.path}` : '';
  // A file with an array for each trace may list their names beside their labels.
  const isListed = traces.parts[0]?.rowNames !== undefined && context.spec.pairBy !== 'position';
  const key = isListed ? await keyIn(fieldFiles, context) : undefined;
  return (await joinedFields(fieldFiles, names, cache)).map((field) => ({
    field,
    fieldFiles,
    key:
      key?.field.count === field.count && !`${field.name}${key.field.name}`.includes('*')
        ? key
        : undefined,
    label: field.name + place,
    choice: { kind: 'field', name: field.name },
  }));
}

async function fieldFilesOf(
  { traces, cache, keepsIndex }: ClassContext,
  files: FieldFiles['files'],
): Promise<FieldFiles> {
  const openOptions = { purpose: 'labels', transpose: false, keepIndex: keepsIndex } as const;
  const fieldFiles = { files, openOptions, mayOutnumber: traces.labelsMayOutnumber };
  try {
    await fieldNames(fieldFiles, cache);
    return fieldFiles;
  } catch (error) {
    const [first] = files;
    if (!(error instanceof UnrecognisedFormat) || !first) throw error;
    // An unrecognised label file is read as raw bytes, the same number for each trace.
    const { path, size } = first.source;
    const samples = size / (first.traceCount ?? NaN);
    if (!Number.isInteger(samples) || samples > LONGEST_RAW_INPUT) {
      throw new TraceError(
        `${path} is in no format that is recognised, and its ${size} bytes are not a label for each of ${traces.traceCount} traces.`,
      );
    }
    return {
      ...fieldFiles,
      openOptions: { ...openOptions, raw: { dtype: 'uint8', samples, offset: 0 } },
    };
  }
}

/** A single file is chosen as a label file, and a series or an archive's member as a field. */
export async function seriesCandidates(
  context: ClassContext,
  series: Series,
  only?: string,
): Promise<LabelCandidate[]> {
  const paired = pairFiles(context, series, context.spec.classes !== undefined);
  const fieldFiles = await fieldFilesOf(context, paired.files);
  const key = await keyIn(fieldFiles, context);
  // In an array of two columns whose first is the key, the second is the labels.
  const listed = key?.field.name.endsWith(':0')
    ? [key.field.name.replace(/0$/, '1')]
    : (await fieldNames(fieldFiles, context.cache)).fields.filter(
        (name) => name !== key?.field.name,
      );
  const fields = await joinedFields(
    fieldFiles,
    only === undefined ? listed : [only],
    context.cache,
  );
  const file = series.sources.length === 1 ? series.sources[0]?.file : undefined;
  const counts = key ? [] : await countsIn(fieldFiles, context);
  const usedKey = context.spec.pairBy === 'position' ? undefined : key;
  return fields.map((field) => {
    const member = fields.length > 1 || only !== undefined ? field.name : undefined;
    const name = member === undefined ? series.name : `${series.name}:${member}`;
    return {
      field,
      fieldFiles,
      label: member === undefined ? series.name : `${member} in ${series.name}`,
      choice: file ? { kind: 'labels', file, field: member } : { kind: 'field', name },
      sidecar: {
        ...paired,
        name: series.name,
        counts,
      },
      key: usedKey?.field.count === field.count ? usedKey : undefined,
    };
  });
}

/** The files that may go with these traces. Like the traces, a series of them may span folders. */
export function sidecarSeries({ traces, contrasts }: ClassContext, others: Source[]): Series[] {
  if (others.length === 0) return [];
  const words = varyingWords(traces.parts.map(({ path }) => path));
  const pattern = (path: string): string =>
    patternOf(path).replace(/\p{L}+|\d+/gu, (run) =>
      wordsOf(run).some((word) => words.has(word)) ? '*' : run,
    );
  return seriesBy(
    others.filter(({ path }) => nameMatchScore(path, contrasts, false) >= 0),
    pattern,
  );
}

export interface Unreadable {
  series: Series;
  fault: Question;
}

/**
 * The user did not choose these files as labels, so an unreadable one is recorded and not thrown.
 */
export async function sidecarCandidates(
  context: ClassContext,
  all: Series[],
): Promise<{ candidates: LabelCandidate[]; unreadable: Unreadable[] }> {
  const candidates: LabelCandidate[] = [];
  const unreadable: Unreadable[] = [];
  for (const series of all) {
    try {
      candidates.push(...(await seriesCandidates(context, series)));
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
      unreadable.push({ series, fault: asQuestion(error, series.sources, 'classes') });
    }
  }
  return { candidates, unreadable };
}
