/** Opens an HDF5 file, which a MATLAB v7.3 file also is. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Dataset, OpenContext } from '../../container.ts';
import { folderOf } from '../../paths.ts';
import { blockingSource } from '../blocking.ts';
import { contentsOf } from '../contents.ts';
import { NOTHING, variablesOf } from '../matlab/cells.ts';
import type { Value } from '../matlab/cells.ts';
import {
  attributeVariable,
  axesOf,
  COMPLEX,
  transposedDataset,
  ORDERING,
  refused,
  tooManyDimensions,
} from '../variables.ts';
import type { Variable } from '../variables.ts';
import { attributeField, attributeValues } from './attributes.ts';
import { catalogueOf } from './catalogue.ts';
import type { Entry } from './entry.ts';
import { CLASS, elementTypeOf } from './elements.ts';
import { H5File } from './library.ts';
import { matlabVariables } from './matlabCells.ts';
import { matrixOf } from './matrix.ts';
import { isReadableFilter } from './plugins.ts';
import { Records, UNKNOWN_TYPE } from './records.ts';
import { readSuperblock } from './superblock.ts';

/** Deflate cannot compress by more than this. */
const LARGEST_RATIO = 1032;
const MAX_CHUNK_BYTES = 512 * 2 ** 20;

function obstacleTo(
  { metadata, shape, filters, matlab }: Entry,
  fileSize: number,
): string | undefined {
  const filter = filters.find(({ id }) => !isReadableFilter(id));
  if (filter) {
    return `is compressed with ${filter.name.split(/[;:]/)[0] || 'a plug-in'} (filter ${filter.id}), which is not supported. Save it with gzip, LZF, Blosc or Zstandard`;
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

async function valueOf(file: H5File, entry: Entry, matlab: boolean): Promise<Value> {
  const { name, metadata } = entry;
  if (metadata.total_size === 0 || !metadata.shape || entry.matlab.empty) return NOTHING;
  // MATLAB's columns are HDF5's rows.
  const shape = matlab ? entry.shape.toReversed() : entry.shape;
  const refuse = (cause: string): Value => ({
    kind: 'other',
    variables: [refused(file.bytes.name, name, shape, cause)],
  });
  const obstacle = obstacleTo(entry, file.bytes.size);
  if (obstacle) return shape.length === 0 ? NOTHING : refuse(obstacle);
  if (axesOf(shape).length > 2) return refuse(tooManyDimensions(shape));

  const type = elementTypeOf(metadata);
  const isVector = shape.length === 0 || shape.includes(metadata.total_size);
  if (isVector && (!type || metadata.enum_type)) {
    const records = new Records(file, entry);
    return {
      kind: 'other',
      variables: await records.variables({ name, type: metadata, offset: 0 }),
    };
  }
  if (!type) return refuse(UNKNOWN_TYPE);
  const stored = await matrixOf(file, entry, type);
  const kind = entry.matlab.class === 'char' ? 'characters' : 'numbers';
  return { kind, dataset: matlab ? transposedDataset(stored) : stored };
}

/** ASCAD and .ets keep `metadata` beside `traces`, and lascar `values` beside `leakages`. */
function hasKnownLayout({ name, rows }: Dataset, entries: Entry[]): boolean {
  const folder = folderOf(name);
  const own = name.slice(folder.length);
  if (rows === 1 || (own !== 'traces' && own !== 'leakages')) return false;
  const beside = folder + (own === 'traces' ? 'metadata' : 'values');
  return entries.some(
    ({ path, shape }) => shape[0] === rows && (path === beside || path.startsWith(`${beside}/`)),
  );
}

export async function openHdf5(
  bytes: Bytes,
  context: OpenContext,
  matlab: boolean,
): Promise<Container> {
  const superblock = await readSuperblock(bytes);
  const file = new H5File(bytes, superblock, await blockingSource(bytes, context.file));
  const catalogue = await catalogueOf(file, matlab);
  const { entries, absent, attributes } = catalogue;
  const variables: Variable[] = matlab
    ? await matlabVariables(file, catalogue, (entry) => valueOf(file, entry, true))
    : [];
  for (const entry of matlab ? [] : entries) {
    variables.push(...variablesOf(await valueOf(file, entry, false)));
  }
  const warnings = absent
    .slice(0, 3)
    .map(({ name, cause }) => `${bytes.name}: “${name}” ${cause}.`);
  let ordering: string[] | undefined;
  for (const attribute of attributes) {
    if (attribute.name === ORDERING) ordering = await attributeValues(file, attribute);
    else variables.push(attributeVariable(attributeField(file, attribute)));
  }
  await file.close();
  if (variables.length === 0 || (entries.length === 0 && warnings.length > 0)) {
    throw new TraceError(warnings[0] ?? `${bytes.name} holds no arrays.`);
  }
  const contents = contentsOf(bytes.name, variables, context, ordering);
  return {
    format: matlab ? 'MATLAB v7.3' : 'HDF5',
    ...contents,
    datasets: contents.datasets.map((dataset) =>
      !matlab && hasKnownLayout(dataset, entries) ? { ...dataset, rowsAreTraces: true } : dataset,
    ),
    warnings: [...warnings, ...contents.warnings],
    close: () => file.close(),
  };
}
