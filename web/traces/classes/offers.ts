/** The fields, in the trace files and beside them, that could give the classes. */
import { openingOf } from '../arrange.ts';
import type { Arrangement } from '../arrange.ts';
import { TraceError } from '../bytes.ts';
import type { CaptureSpec, ClassSource } from '../capture.ts';
import type { Field } from '../container.ts';
import { Unrecognised } from '../faults.ts';
import type { Shelf } from '../shelf.ts';
import type { Series } from '../survey.ts';
import { fieldNames, joinedFields } from './fields.ts';
import type { Holders } from './fields.ts';

const LONGEST_RAW_INPUT = 4096;

export interface Offer {
  field: Field;
  /** For messages. */
  label: string;
  /** Choosing this gives the field. */
  choice: Extract<ClassSource, { kind: 'labels' | 'field' }>;
  /** Unless the field is in the trace files. */
  series?: Series;
}

export interface Setting {
  spec: CaptureSpec;
  traces: Arrangement;
  shelf: Shelf;
}

function traceFiles({ layout, sources }: Arrangement): Required<Holders['files'][number]>[] {
  const counts = new Map(sources.map((source) => [source, 0]));
  for (const [index, source] of sources.entries()) {
    counts.set(source, (counts.get(source) ?? 0) + (layout.parts[index]?.traceCount ?? 0));
  }
  return Array.from(counts, ([source, traceCount]) => ({ source, traceCount }));
}

/** Those that the trace files list, or only the one named. */
export async function ownOffers({ spec, traces, shelf }: Setting, only?: string): Promise<Offer[]> {
  const holders = { files: traceFiles(traces), opening: openingOf(spec) };
  const datasets = new Set(traces.layout.parts.map(({ dataset }) => dataset));
  const names =
    only === undefined
      ? (await fieldNames(holders, shelf)).filter((name) => !datasets.has(name))
      : [only];
  const place = holders.files.length === 1 ? ` in ${traces.sources[0]?.path}` : '';
  return (await joinedFields(holders, names, shelf)).map((field) => ({
    field,
    label: field.name + place,
    choice: { kind: 'field', name: field.name },
  }));
}

async function holdersOf({ traces, shelf }: Setting, { sources }: Series): Promise<Holders> {
  const beside = sources.length === 1 ? [traces] : traceFiles(traces);
  const files = sources.map((source, index) => ({
    source,
    traceCount: beside.length === sources.length ? beside[index]?.traceCount : undefined,
  }));
  const holders: Holders = { files, opening: { purpose: 'labels', transpose: false } };
  try {
    await fieldNames(holders, shelf);
    return holders;
  } catch (error) {
    if (!(error instanceof Unrecognised)) throw error;
    // Without a header, the file can only be the same number of bytes for each trace.
    const [{ path, size }] = sources;
    const samples = size / (files[0]?.traceCount ?? NaN);
    if (!Number.isInteger(samples) || samples > LONGEST_RAW_INPUT) {
      throw new TraceError(
        `${path} is in no format that is recognised, and its ${size} bytes are not a label for each of ${traces.traceCount} traces.`,
      );
    }
    const raw = { dtype: 'uint8', samples, offset: 0 };
    return { files, opening: { ...holders.opening, raw } };
  }
}

/** A single file is chosen as a label file, and a series or an archive's member as a field. */
export async function seriesOffers(
  setting: Setting,
  series: Series,
  only?: string,
): Promise<Offer[]> {
  const holders = await holdersOf(setting, series);
  const names = only === undefined ? await fieldNames(holders, setting.shelf) : [only];
  const fields = await joinedFields(holders, names, setting.shelf);
  const file = series.sources.length === 1 ? series.sources[0].file : undefined;
  return fields.map((field) => {
    const member = fields.length > 1 || only !== undefined ? field.name : undefined;
    const name = member === undefined ? series.name : `${series.name}:${member}`;
    return {
      field,
      label: member === undefined ? series.name : `${member} in ${series.name}`,
      choice: file ? { kind: 'labels', file, field: member } : { kind: 'field', name },
      series,
    };
  });
}

/** A file that nobody chose may be anything, so one that cannot be read offers nothing. */
export async function offersBeside(setting: Setting, others: Series[]): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const series of others) {
    try {
      offers.push(...(await seriesOffers(setting, series)));
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
    }
  }
  return offers;
}
