/** Opens a Zarr store, which a ChipWhisperer 7 project also is. Loaded with the first one. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import type { Container, OpenContext } from '../../container.ts';
import { listed } from '../../messages.ts';
import type { Source } from '../../source.ts';
import { contentsOf } from '../contents.ts';
import { attributeName, attributeVariable, listField, ORDERING } from '../variables.ts';
import type { Variable } from '../variables.ts';
import { refusalOf, textOf, variableOf } from './arrays.ts';
import { ChunkReader, productOf } from './chunks.ts';
import { nodesIn } from './metadata.ts';
import type { ZarrArray, ZarrNode } from './metadata.ts';

const PROJECT_INPUTS = ['plaintexts/', 'ciphertexts/', 'keys/'];
const MAX_CHUNKS = 10_000_000;
const MAX_VALUES_IN_ABSENT_CHUNKS = 2 ** 31;

function attributesOf({ folder, attributes }: ZarrNode): [name: string, values: string[]][] {
  return Object.entries(attributes).flatMap(([key, value]) => {
    const values = (Array.isArray(value) ? value : [value]).map(textOf);
    if (key === '_ARRAY_DIMENSIONS' || values.every((text) => text === '')) return [];
    return [[attributeName(folder.slice(0, -1), key), values]];
  });
}

/** A ChipWhisperer project allocates its arrays ahead, and counts its traces in `len`. */
function projectLength(nodes: ZarrNode[]): number | undefined {
  const { len, size } = nodes.find(({ folder }) => folder === '')?.attributes ?? {};
  const has = (name: string): boolean =>
    nodes.some(({ folder, array }) => array && folder === name);
  const isProject = has('traces/') && (size !== undefined || PROJECT_INPUTS.some(has));
  return isProject && Number.isInteger(len) && Number(len) >= 0 ? Number(len) : undefined;
}

function cutTo(length: number, store: string, name: string, array: ZarrArray): ZarrArray {
  const [rows = 0, ...rest] = array.shape;
  if (rows >= length) return { ...array, shape: [length, ...rest] };
  if (name !== 'traces') return array;
  throw new TraceError(
    `${store} declares ${counted(length, 'trace')}, but its array holds ${formatNumber(rows)}.`,
  );
}

/** The keys of the chunk files that an array should have, and does not. */
function absentFrom(
  files: Map<string, Source>,
  store: string,
  folder: string,
  array: ZarrArray,
): string[] {
  const grid = array.shape.map((length, axis) => Math.ceil(length / (array.fileShape[axis] ?? 1)));
  const count = productOf(grid);
  const absent: string[] = [];
  for (let index = 0; index < count && count <= MAX_CHUNKS; index++) {
    const place = grid.map(
      (length, axis) => Math.floor(index / productOf(grid.slice(axis + 1))) % length,
    );
    const key = folder + array.keyOf(place);
    if (!files.has(key)) absent.push(key);
  }
  const values = productOf(array.shape);
  if (count > MAX_CHUNKS || (values * absent.length) / count > MAX_VALUES_IN_ABSENT_CHUNKS) {
    throw new TraceError(
      `${store}/${folder} claims ${array.shape.map(formatNumber).join(' × ')} values in ${counted(count, 'chunk')}, but the store has ${counted(files.size, 'file')}. It is incomplete, or was never filled.`,
    );
  }
  return absent;
}

/** `files` are by their paths within the store. */
export async function openZarr(
  store: string,
  files: Map<string, Source>,
  context: OpenContext,
): Promise<Container> {
  const nodes = await nodesIn(files);
  const length = projectLength(nodes);
  const reader = new ChunkReader(store, files);
  const variables: Variable[] = [];
  const absent: string[][] = [];
  for (const { folder, array: stored } of nodes) {
    if (!stored) continue;
    const name = folder.slice(0, -1) || 'array';
    const array = length === undefined ? stored : cutTo(length, store, name, stored);
    if (productOf(array.shape) === 0) continue;
    const refusal = refusalOf(store, name, array);
    if (!refusal && productOf(array.shape) > 1)
      absent.push(absentFrom(files, store, folder, array));
    variables.push(
      refusal ?? variableOf({ store, name, array, chunks: await reader.chunksOf(folder, array) }),
    );
  }
  if (variables.length === 0) {
    throw new TraceError(`${store} is a Zarr store, but no array with values is among its files.`);
  }
  const attributes = new Map(nodes.flatMap(attributesOf));
  for (const [name, values] of attributes) {
    if (name === ORDERING) continue;
    variables.push(attributeVariable(listField(name, values.length, () => values)));
  }
  const contents = contentsOf(store, variables, context, attributes.get(ORDERING));
  const keys = absent.flat();
  const blank = `${store} has no file for the ${keys.length > 1 ? 'chunks' : 'chunk'} ${listed(keys)}. Zarr leaves out a chunk that holds only the fill value, usually 0, and labels and inputs are read so. If a file was lost, they are wrong.`;
  return {
    format: length === undefined ? 'Zarr' : 'ChipWhisperer project (Zarr)',
    ...contents,
    datasets: contents.datasets.map((dataset) =>
      length !== undefined && dataset.name === 'traces'
        ? { ...dataset, rowsAreTraces: true }
        : dataset,
    ),
    warnings: [...contents.warnings, ...(keys.length > 0 ? [blank] : [])],
    close: () => reader.close(),
  };
}
