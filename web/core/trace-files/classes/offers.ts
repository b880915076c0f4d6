/** The fields, in the trace files and beside them, that could give the classes. */
import { TraceError } from '../bytes.ts';
import type { ClassSource } from '../capture.ts';
import type { Field } from '../container.ts';
import { blamed, Unrecognised } from '../faults.ts';
import type { Question } from '../faults.ts';
import { patternOf, varyingWords, wordsOf } from '../numbering.ts';
import type { Series } from '../series.ts';
import type { Source } from '../source.ts';
import { seriesBy } from '../survey.ts';
import { affinityOf } from './affinity.ts';
import { fieldNames, joinedFields } from './fields.ts';
import type { Holders, JoinedField } from './fields.ts';
import { countsIn, keyIn } from './keys.ts';
import type { Key } from './keys.ts';
import { pairFiles } from './pairFiles.ts';
import type { PairedFiles } from './pairFiles.ts';
import { ownHolders } from './setting.ts';
import type { Setting } from './setting.ts';

const LONGEST_RAW_INPUT = 4096;

export interface Offer {
  field: JoinedField;
  /** For messages. */
  label: string;
  /** Choosing this gives the field. */
  choice: Extract<ClassSource, { kind: 'labels' | 'field' }>;
  /** The column by which its values are paired with the traces. */
  key?: Key;
  /** Unless the field is in the trace files. */
  beside?: PairedFiles & { name: string; counts: Field[] };
}

/** Those that the trace files list, or only the one named. */
export async function ownOffers(setting: Setting, only?: string): Promise<Offer[]> {
  const { traces, shelf } = setting;
  const holders = ownHolders(setting);
  const datasets = new Set(traces.pieces.map(({ dataset }) => dataset));
  const names =
    only === undefined
      ? (await fieldNames(holders, shelf)).fields.filter((name) => !datasets.has(name))
      : [only];
  const place = holders.files.length === 1 ? ` in ${traces.pieces[0]?.path}` : '';
  // A file with an array for each trace may list their names beside their labels.
  const isListed = traces.pieces[0]?.rowNames !== undefined && setting.spec.pairBy !== 'position';
  const key = isListed ? await keyIn(holders, setting) : undefined;
  return (await joinedFields(holders, names, shelf)).map((field) => ({
    field,
    key:
      key?.field.count === field.count && !`${field.name}${key.field.name}`.includes('*')
        ? key
        : undefined,
    label: field.name + place,
    choice: { kind: 'field', name: field.name },
  }));
}

async function holdersOf({ traces, shelf }: Setting, files: Holders['files']): Promise<Holders> {
  const opening = { purpose: 'labels', transpose: false } as const;
  const holders = { files, opening, mayOutnumber: traces.labelsMayOutnumber };
  try {
    await fieldNames(holders, shelf);
    return holders;
  } catch (error) {
    const [first] = files;
    if (!(error instanceof Unrecognised) || !first) throw error;
    // Without a header, the file can only be the same number of bytes for each trace.
    const { path, size } = first.source;
    const samples = size / (first.traceCount ?? NaN);
    if (!Number.isInteger(samples) || samples > LONGEST_RAW_INPUT) {
      throw new TraceError(
        `${path} is in no format that is recognised, and its ${size} bytes are not a label for each of ${traces.traceCount} traces.`,
      );
    }
    return { ...holders, opening: { ...opening, raw: { dtype: 'uint8', samples, offset: 0 } } };
  }
}

/** A single file is chosen as a label file, and a series or an archive's member as a field. */
export async function seriesOffers(
  setting: Setting,
  series: Series,
  only?: string,
): Promise<Offer[]> {
  const paired = pairFiles(setting, series, setting.spec.classes !== undefined);
  const holders = await holdersOf(setting, paired.files);
  const key = await keyIn(holders, setting);
  // Beside a column of trace numbers, the rest of an array is the labels.
  const listed = key?.field.name.endsWith(':0')
    ? [key.field.name.replace(/0$/, '1')]
    : (await fieldNames(holders, setting.shelf)).fields.filter((name) => name !== key?.field.name);
  const fields = await joinedFields(holders, only === undefined ? listed : [only], setting.shelf);
  const file = series.sources.length === 1 ? series.sources[0]?.file : undefined;
  const counts = key ? [] : await countsIn(holders, setting);
  const usedKey = setting.spec.pairBy === 'position' ? undefined : key;
  return fields.map((field) => {
    const member = fields.length > 1 || only !== undefined ? field.name : undefined;
    const name = member === undefined ? series.name : `${series.name}:${member}`;
    return {
      field,
      label: member === undefined ? series.name : `${member} in ${series.name}`,
      choice: file ? { kind: 'labels', file, field: member } : { kind: 'field', name },
      beside: {
        ...paired,
        name: series.name,
        counts,
      },
      key: usedKey?.field.count === field.count ? usedKey : undefined,
    };
  });
}

/** The files that may go with these traces. Like the traces, a series of them may span folders. */
export function seriesBeside({ traces, contrasts }: Setting, others: Source[]): Series[] {
  if (others.length === 0) return [];
  const words = varyingWords(traces.pieces.map(({ path }) => path));
  const pattern = (path: string): string =>
    patternOf(path).replace(/\p{L}+|\d+/gu, (run) =>
      wordsOf(run).some((word) => words.has(word)) ? '*' : run,
    );
  return seriesBy(
    others.filter(({ path }) => affinityOf(path, contrasts, false) >= 0),
    pattern,
  );
}

export interface Unreadable {
  series: Series;
  fault: Question;
}

/** A file that nobody chose may be anything, so one that cannot be read is only noted. */
export async function offersBeside(
  setting: Setting,
  all: Series[],
): Promise<{ offers: Offer[]; unreadable: Unreadable[] }> {
  const offers: Offer[] = [];
  const unreadable: Unreadable[] = [];
  for (const series of all) {
    try {
      offers.push(...(await seriesOffers(setting, series)));
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
      unreadable.push({ series, fault: blamed(error, series.sources, 'classes') });
    }
  }
  return { offers, unreadable };
}
