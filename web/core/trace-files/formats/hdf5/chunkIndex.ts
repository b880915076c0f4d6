/**
 * Finds where a dataset's chunks lie in the file, which h5wasm does not report. It reads the index that
 * h5py and MATLAB write by default, which the HDF5 file format specification calls a version 1 B-tree.
 */
import { formatNumber } from '../../../text/numbers.ts';
import { u64, viewOf } from '../../blocks.ts';
import { readAt } from '../../bytes.ts';
import { startsWith } from '../signature.ts';
import type { Entry } from './entry.ts';
import type { H5File } from './library.ts';
import { headerMessage } from './objectHeader.ts';

const LAYOUT = { message: 0x08, version: 3, chunked: 2, addressAt: 3 };
const CHUNK_NODE = 1;
const NODE_HEADER_BYTES = 24;
/** No node has more unless its writer asked for it, so one read is enough. */
const USUAL_CHILDREN = 64;
const NODES_KEPT = 1024;

export interface StoredChunk {
  /** In the file. */
  offset: number;
  length: number;
  /** Bit i is set if filter i was not applied. */
  skipped: number;
}

/** Gives the chunk whose first element has these indices, unless it was never written. */
export type ChunkIndex = (corner: number[]) => Promise<StoredChunk | undefined>;

interface TreeNode {
  level: number;
  /** In ascending order of their first chunks. At level 0 they are chunks, and above it nodes. */
  children: (StoredChunk & { corner: number[] })[];
}

/** The address of the index, if it is of this kind and has any chunks. */
async function rootOf(file: H5File, header: number): Promise<number | undefined> {
  const layout = await headerMessage(file, header, LAYOUT.message);
  if (layout?.[0] !== LAYOUT.version || layout[1] !== LAYOUT.chunked) return undefined;
  const address = viewOf(layout).getBigInt64(LAYOUT.addressAt, true);
  return address > 0 ? Number(address) : undefined;
}

async function readNode(file: H5File, entry: Entry, offset: number): Promise<TreeNode> {
  const rank = entry.shape.length;
  // A key is a length, a mask, an index on each axis and one more. A child's address follows it.
  const childBytes = 8 + 8 * (rank + 1) + 8;
  const read = (count: number): Promise<Uint8Array> =>
    readAt(file.bytes, offset, NODE_HEADER_BYTES + count * childBytes);
  const head = await read(USUAL_CHILDREN);
  const isNode = head.length >= NODE_HEADER_BYTES && startsWith(head, 'TREE');
  const length = isNode ? viewOf(head).getUint16(6, true) : 0;
  const view = viewOf(
    (length > USUAL_CHILDREN ? await read(length) : head).subarray(NODE_HEADER_BYTES),
  );
  if (!isNode || head[4] !== CHUNK_NODE || view.byteLength < length * childBytes) {
    throw file.damaged(`“${entry.name}”`, `no index of chunks at byte ${formatNumber(offset)}`);
  }
  const children = Array.from({ length }, (_, index) => {
    const at = index * childBytes;
    return {
      length: view.getUint32(at, true),
      skipped: view.getUint32(at + 4, true),
      corner: entry.shape.map((_, axis) => u64(view, at + 8 + 8 * axis)),
      offset: file.superblock.offset + u64(view, at + childBytes - 8),
    };
  });
  return { level: head[5] ?? 0, children };
}

function compare(left: number[], right: number[]): number {
  const axis = left.findIndex((index, at) => index !== right[at]);
  return axis < 0 ? 0 : (left[axis] ?? 0) - (right[axis] ?? 0);
}

/** The last child that starts at or before `corner`. */
function childFor(
  { children }: TreeNode,
  corner: number[],
): TreeNode['children'][number] | undefined {
  let [low, high] = [0, children.length];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (compare(children[middle]?.corner ?? corner, corner) <= 0) low = middle;
    else high = middle;
  }
  return children[low];
}

/** Gives nothing if the dataset has another kind of index, or no chunks yet. */
export async function chunkIndexOf(file: H5File, entry: Entry): Promise<ChunkIndex | undefined> {
  if (!file.superblock.wide) return undefined;
  // A reference to an object is the address of its header.
  const header = await file.use(`“${entry.name}”`, ({ h5, id }) =>
    u64(viewOf(Uint8Array.from(h5.create_object_reference(id, entry.path))), 0),
  );
  const root = await rootOf(file, header);
  if (root === undefined) return undefined;
  const nodes = new Map<number, TreeNode>();

  async function load(offset: number): Promise<TreeNode> {
    const node = await readNode(file, entry, offset);
    if (nodes.size >= NODES_KEPT) nodes.clear();
    nodes.set(offset, node);
    return node;
  }

  return async (corner) => {
    for (let offset = file.superblock.offset + root, above = Infinity; ;) {
      const node = nodes.get(offset) ?? (await load(offset));
      if (node.level >= above)
        throw file.damaged(`“${entry.name}”`, 'its index of chunks has a loop');
      const child = childFor(node, corner);
      if (!child) return undefined;
      if (node.level === 0) return compare(child.corner, corner) === 0 ? child : undefined;
      [offset, above] = [child.offset, node.level];
    }
  };
}
