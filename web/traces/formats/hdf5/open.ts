/** Opens an HDF5 file, which a MATLAB v7.3 file also is. */
import { counted, formatNumber } from '../../../ui/numbers.ts';
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Dataset, OpenContext } from '../../container.ts';
import {
  asRow,
  characterField,
  COMPLEX,
  contentsOf,
  flipped,
  refused,
  stacked,
  tooManyDimensions,
} from '../variables.ts';
import type { Variable } from '../variables.ts';
import { catalogueOf } from './catalogue.ts';
import type { Entry } from './catalogue.ts';
import { axesOf, CLASS, elementTypeOf } from './elements.ts';
import { H5File } from './library.ts';
import { matrixOf } from './matrix.ts';
import { Records, UNKNOWN_TYPE } from './records.ts';
import { blockingSource } from './source.ts';
import { readSuperblock } from './superblock.ts';

/** Deflate, shuffle, Fletcher-32, SZIP, N-bit and scale-offset are numbered from 1. */
const LAST_BUILT_IN_FILTER = 6;
/** Deflate cannot compress by more than this. */
const LARGEST_RATIO = 1032;
const MAX_CHUNK_BYTES = 512 * 2 ** 20;
const MOST_CHANNELS = 4;

function obstacleTo(
  { metadata, shape, filters, matlab }: Entry,
  fileSize: number,
): string | undefined {
  const filter = filters.find(({ id }) => id > LAST_BUILT_IN_FILTER);
  if (filter) {
    return `is compressed with ${filter.name.split(/[;:]/)[0] || 'a plug-in'} (filter ${filter.id}), which is not supported. Save it with gzip or uncompressed`;
  }
  if (metadata.virtual_sources)
    return 'is a virtual dataset. Open the files that it is made of instead';
  if (matlab.object || metadata.type === CLASS.reference) {
    return `is a ${matlab.class ?? 'reference'} array. Save it as a numeric matrix`;
  }
  const members = metadata.compound_type?.members.map(({ name }) => name).join();
  if (members === 'r,i' || members === 'real,imag') return COMPLEX;
  const size = metadata.total_size * metadata.size;
  if (size > fileSize * (filters.length > 0 ? LARGEST_RATIO : 1)) {
    return `claims ${shape.map(formatNumber).join(' × ')} values (${counted(size, 'byte')}), but the file has only ${counted(fileSize, 'byte')}. It is damaged, or was never filled`;
  }
  const chunk = metadata.chunks?.reduce((product, length) => product * length, metadata.size) ?? 0;
  if (chunk > MAX_CHUNK_BYTES) {
    return `is stored in chunks of ${counted(chunk, 'byte')}, and the limit is ${MAX_CHUNK_BYTES / 2 ** 20} MiB`;
  }
  return undefined;
}

async function variablesOf(file: H5File, entry: Entry, matlab: boolean): Promise<Variable[]> {
  const { name, metadata } = entry;
  if (metadata.total_size === 0 || entry.shape.length === 0 || entry.matlab.empty) return [];
  // MATLAB's columns are HDF5's rows.
  const shape = matlab ? entry.shape.toReversed() : entry.shape;
  const refuse = (cause: string): Variable[] => [refused(file.bytes.name, name, shape, cause)];
  const obstacle = obstacleTo(entry, file.bytes.size);
  if (obstacle) return refuse(obstacle);
  if (axesOf(shape).length > 2) return refuse(tooManyDimensions(shape));

  const type = elementTypeOf(metadata);
  const isVector = shape.includes(metadata.total_size);
  if (isVector && (!type || metadata.enum_type)) {
    return new Records(file, entry).variables({ name, type: metadata, offset: 0 });
  }
  if (!type) return refuse(UNKNOWN_TYPE);
  if (metadata.total_size === 1) return [];
  const stored = await matrixOf(file, entry, type);
  const dataset = matlab ? flipped(stored) : stored;
  if (entry.matlab.class === 'char') return [{ field: characterField(dataset) }];
  return [{ dataset: asRow(dataset) }];
}

/** `trace_0`, `trace_1` and so on, each a vector, become the rows of `trace_*`. */
function withSeriesStacked(file: string, variables: Variable[]): Variable[] {
  const series = new Map<string, Dataset[]>();
  const patternOf = ({ name }: Dataset): string => name.replace(/\d+(?=\D*$)/, '*');
  for (const { dataset } of variables) {
    if (dataset?.rows !== 1) continue;
    const members = series.get(patternOf(dataset)) ?? [];
    series.set(patternOf(dataset), members);
    members.push(dataset);
  }
  const order = new Intl.Collator('en', { numeric: true });
  const stacks: Variable[] = [];
  for (const [name, members] of series) {
    // A few channels of one capture are numbered too.
    if (members.length <= MOST_CHANNELS) series.delete(name);
    else
      stacks.push(
        stacked(
          file,
          name,
          members.sort((a, b) => order.compare(a.name, b.name)),
        ),
      );
  }
  const single = variables.filter(
    ({ dataset }) => dataset?.rows !== 1 || !series.has(patternOf(dataset)),
  );
  return [...single, ...stacks];
}

export async function openHdf5(
  bytes: Bytes,
  context: OpenContext,
  matlab: boolean,
): Promise<Container> {
  const superblock = await readSuperblock(bytes);
  const file = new H5File(bytes, superblock, await blockingSource(bytes, context.file));
  const { entries, absent } = await catalogueOf(file, matlab);
  const variables: Variable[] = [];
  for (const entry of entries) variables.push(...(await variablesOf(file, entry, matlab)));
  await file.close();
  const warnings = absent
    .slice(0, 3)
    .map(({ name, cause }) => `${bytes.name}: “${name}” ${cause}.`);
  if (variables.length === 0) throw new TraceError(warnings[0] ?? `${bytes.name} holds no arrays.`);
  const { datasets, fields } = contentsOf(withSeriesStacked(bytes.name, variables), context);
  return {
    format: matlab ? 'MATLAB v7.3' : 'HDF5',
    datasets,
    fields,
    warnings,
    close: () => file.close(),
  };
}
