/** The groups and arrays that a Zarr store describes, in version 2 or 3. */
import * as z from 'zod/mini';
import { readAt, TraceError } from '../../bytes.ts';
import { decodeText } from '../../decodeText.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import type { ElementType } from '../../container.ts';
import { baseName, folderOf, naturalOrder } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { numberType } from '../numpy/dtype.ts';

const MAX_METADATA_BYTES = 2 ** 28;

const Json = z.record(z.string(), z.unknown());
type Json = z.infer<typeof Json>;
const Shape = z.array(z.int().check(z.nonnegative()));
const ChunkShape = z.array(z.int().check(z.positive()));

const Version2 = z.object({
  shape: Shape,
  chunks: ChunkShape,
  dtype: z.unknown(),
  filters: z.nullish(z.array(Json)),
  dimension_separator: z.nullish(z.string()),
});
const Version3 = z.object({
  shape: Shape,
  data_type: z.union([
    z.string(),
    z.object({
      name: z.string(),
      configuration: z.optional(z.object({ length_bytes: z.optional(z.int()) })),
    }),
  ]),
  chunk_grid: z.object({ configuration: z.object({ chunk_shape: ChunkShape }) }),
  chunk_key_encoding: z.object({
    name: z.string(),
    configuration: z.optional(z.object({ separator: z.optional(z.string()) })),
  }),
  codecs: z.array(z.object({ name: z.string(), configuration: z.optional(Json) })),
});

export interface ZarrArray {
  shape: number[];
  /** The shape of what each file holds: a chunk, or a shard of chunks. */
  fileShape: number[];
  /** The name of the file at a position in the grid of files. */
  keyOf(place: number[]): string;
  /** Undefined for what is not read, such as complex numbers. */
  type: ElementType | 'text' | undefined;
  /** A filter that zarrita would undo in the wrong type. */
  unreadFilter: string | undefined;
  /** Whether a shard's index lies at its start. */
  indexLeads: boolean;
  /** The metadata file, rewritten for zarrita. */
  document: { name: string; json: Json };
}

export interface ZarrNode {
  /** Within the store, with its closing slash, or empty. */
  folder: string;
  attributes: Json;
  array?: ZarrArray;
}

async function jsonIn(source: Source | undefined): Promise<Json> {
  if (!source) return {};
  const bytes = await source.bytes();
  const data = await readAt(bytes, 0, MAX_METADATA_BYTES).finally(() => bytes.close());
  // Python writes NaN and Infinity bare, which JSON does not allow.
  const text = decodeText(data).replace(
    /"(?:[^"\\]|\\.)*"|(NaN|-?Infinity)/g,
    (all, bare?: string) => (bare ? `"${bare}"` : all),
  );
  try {
    return Json.parse(JSON.parse(text));
  } catch (cause) {
    throw new TraceError(`${source.path} is damaged: it is not a JSON object.`, { cause });
  }
}

/** Looks through nested lists of codecs too, as a shard has. */
function unreadFilter(codecs: unknown, isHalf: boolean): string | undefined {
  for (const codec of Array.isArray(codecs) ? (codecs as Json[]) : []) {
    const name = String(codec.id ?? codec.name);
    const { dtype, astype, codecs: inner } = (codec.configuration ?? codec) as Json;
    const changesType = name.endsWith('delta') && Boolean(astype) && astype !== dtype;
    if (changesType || (isHalf && /delta|scale|cast/.test(name))) return name;
    const nested = unreadFilter(inner, isHalf);
    if (nested) return nested;
  }
  return undefined;
}

function version2(json: Json): ZarrArray {
  const { shape, chunks, dtype, filters, dimension_separator: separator } = Version2.parse(json);
  const code = typeof dtype === 'string' ? dtype : '';
  const type = /^.[USO]/.test(code) ? 'text' : numberType(code)?.type;
  // Only the bits are wanted, and Node 20 has no array of half floats.
  const half = type === 'f16' && { dtype: code.replace('f', 'u'), fill_value: 0 };
  return {
    shape,
    fileShape: chunks,
    keyOf: (place) => place.join(separator ?? '.') || '0',
    type,
    unreadFilter: unreadFilter(filters, type === 'f16'),
    indexLeads: false,
    document: { name: '.zarray', json: { ...json, ...half } },
  };
}

/** Version 3's types that zarrita knows under another name. */
function renamed({ data_type: type }: z.infer<typeof Version3>): Json {
  if (typeof type === 'string')
    return type === 'float16' ? { data_type: 'uint16', fill_value: 0 } : {};
  const length = type.configuration?.length_bytes ?? 0;
  if (type.name === 'fixed_length_utf32') return { data_type: `v2:U${length / 4}`, fill_value: '' };
  return type.name === 'null_terminated_bytes'
    ? { data_type: `v2:S${length}`, fill_value: '' }
    : {};
}

function version3(json: Json): ZarrArray {
  const parsed = Version3.parse(json);
  const { shape, chunk_grid: grid, chunk_key_encoding: keys, codecs, data_type: stated } = parsed;
  const name = typeof stated === 'string' ? stated : stated.name;
  const short = name === 'bool' ? 'u8' : name.replace(/^(u)int|^(i)nt|^(f)loat/, '$1$2$3');
  const isText = ['string', 'fixed_length_utf32', 'null_terminated_bytes'].includes(name);
  const prefix = keys.name === 'default' ? ['c'] : [];
  const separator = keys.configuration?.separator ?? (prefix.length > 0 ? '/' : '.');
  return {
    shape,
    fileShape: grid.configuration.chunk_shape,
    keyOf: (place) => [...prefix, ...place].join(separator) || '0',
    type: isText
      ? 'text'
      : Object.hasOwn(ELEMENT_BYTES, short)
        ? (short as ElementType)
        : undefined,
    unreadFilter: unreadFilter(codecs, name === 'float16'),
    indexLeads: codecs.some(({ configuration }) => configuration?.index_location === 'start'),
    document: { name: 'zarr.json', json: { ...json, ...renamed(parsed), attributes: {} } },
  };
}

async function nodeOf(key: string, source: Source, files: Map<string, Source>): Promise<ZarrNode> {
  const [folder, name] = [folderOf(key), baseName(key)];
  const json = await jsonIn(source);
  const attributes =
    name === 'zarr.json' ? json.attributes : await jsonIn(files.get(`${folder}.zattrs`));
  try {
    const node = { folder, attributes: Json.parse(attributes ?? {}) };
    if (name === '.zgroup' || json.node_type === 'group') return node;
    const array = name === '.zarray' ? version2(json) : version3(json);
    if (array.shape.length !== array.fileShape.length) throw new RangeError('The ranks differ.');
    return { ...node, array };
  } catch (cause) {
    throw new TraceError(
      `${source.path} is damaged, or of a kind that is not read: it does not give a shape, a type and a regular grid of chunks.`,
      { cause },
    );
  }
}

/** `files` are by their paths within the store. */
export async function nodesIn(files: Map<string, Source>): Promise<ZarrNode[]> {
  const nodes: ZarrNode[] = [];
  for (const [key, source] of files) {
    const name = baseName(key);
    // A store that was converted in place keeps both versions' files.
    const isCurrent = /^\.z(array|group)$/.test(name) && !files.has(`${folderOf(key)}zarr.json`);
    if (name === 'zarr.json' || isCurrent) nodes.push(await nodeOf(key, source, files));
  }
  return nodes.sort((a, b) => naturalOrder(a.folder, b.folder));
}
