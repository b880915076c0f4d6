/** Leaves plain rows on disk unread, so that they are copied once: to the memory that uses them. */
import type { Part } from '../capture.ts';
import { ELEMENT_BYTES, lengthOf } from '../container.ts';
import type { Dataset, DeferredBlock, Range } from '../container.ts';
import { storageOf } from '../formats/stored.ts';
import { pauseIfDue } from '../io/diskBytes.ts';
import { splitRange } from './blockReaders.ts';

/** Its thread can take messages only between blocks. */
const BLOCK_BYTES = 32 << 20;

/** Undefined unless the wanted samples of these traces are one unbroken run of a file on disk. */
export function deferredBlocks(
  dataset: Dataset,
  { crop, transposed }: Part,
  traces: Range,
  samples: Range,
): AsyncIterable<DeferredBlock> | undefined {
  const storage = storageOf(dataset);
  if (!storage?.bytes.readNow) return undefined;
  const { bytes, offset, stride, type, bigEndian, scale, columnMajor = false } = storage;
  const [columns, columnStride] = [lengthOf(samples), ELEMENT_BYTES[type]];
  if (columnMajor !== transposed || columns * columnStride !== stride) return undefined;

  const lines = transposed ? crop.columns : crop.rows;
  const layout = { type, bigEndian, scale, columns, columnStride, rowStride: stride };
  return {
    async *[Symbol.asyncIterator]() {
      for (const part of splitRange(traces, BLOCK_BYTES / stride)) {
        const start = offset + (lines.start + part.start) * stride;
        yield {
          ...layout,
          rows: lengthOf(part),
          bytes: (target, from) => bytes.readNow?.(target, start + from),
        };
        await pauseIfDue();
      }
    },
  };
}
