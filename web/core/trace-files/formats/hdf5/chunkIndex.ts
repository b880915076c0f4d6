/**
 * Finds where a dataset's chunks lie in the file, which h5wasm does not report. It reads the index that
 * h5py and MATLAB write by default, which the HDF5 file format specification calls a version 1 B-tree.
 */
import { formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt } from '../../bytes.ts';
import { startsWith } from '../signature.ts';
import type { Entry } from './entry.ts';
import type { H5File } from './library.ts';

const MESSAGE = { layout: 0x08, continuation: 0x10 };
const CHUNKED_LAYOUT = { version: 3, kind: 2 };
const CHUNK_NODE = 1;
const NODE_HEADER_BYTES = 24;
const MOST_HEADER_BLOCKS = 64;
const LONGEST_HEADER_BLOCK = 1 << 20;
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

const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

/** The address of the index, from the layout message in a version 1 object header. */
async function rootOf({ bytes, superblock }: H5File, header: number): Promise<number | undefined> {
  const prefix = viewOf(await readAt(bytes, superblock.offset + header, 16));
  if (prefix.byteLength < 16 || prefix.getUint8(0) !== 1) return undefined;
  const blocks = [{ address: header + 16, length: prefix.getUint32(8, true) }];
  for (const { address, length } of blocks) {
    if (blocks.length > MOST_HEADER_BLOCKS || length > LONGEST_HEADER_BLOCK) break;
    const view = viewOf(await readAt(bytes, superblock.offset + address, length));
    // Each message has 8 bytes of its own header, and those of interest have 16 or more after that.
    for (let at = 0; at + 24 <= view.byteLength; at += 8 + view.getUint16(at + 2, true)) {
      const [type, body] = [view.getUint16(at, true), at + 8];
      if (type === MESSAGE.continuation) {
        blocks.push({ address: u64(view, body), length: u64(view, body + 8) });
      } else if (type === MESSAGE.layout) {
        const { version, kind } = CHUNKED_LAYOUT;
        const isKnown = view.getUint8(body) === version && view.getUint8(body + 1) === kind;
        return isKnown && view.getBigInt64(body + 3, true) > 0 ? u64(view, body + 3) : undefined;
      }
    }
  }
  return undefined;
}

async function readNode(file: H5File, entry: Entry, offset: number): Promise<TreeNode> {
  const rank = entry.shape.length;
  // A key is a length, a mask, an index on each axis and one more. A child's address follows it.
  const childBytes = 8 + 8 * (rank + 1) + 8;
  const head = await readAt(file.bytes, offset, NODE_HEADER_BYTES);
  const isNode = head.length === NODE_HEADER_BYTES && startsWith(head, 'TREE');
  const length = isNode ? viewOf(head).getUint16(6, true) : 0;
  const view = viewOf(await readAt(file.bytes, offset + NODE_HEADER_BYTES, length * childBytes));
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
