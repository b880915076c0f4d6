/** Reads the inputs of a range of traces, with one file of each part open at a time. */
import { transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { CaptureSpec } from '../capture.ts';
import { fieldIn } from '../classes/fields.ts';
import { ELEMENT_BYTES, lengthOf } from '../container.ts';
import type { Container, Field, Range } from '../container.ts';
import { listSources } from '../inspection/listSources.ts';
import type { Source } from '../source.ts';
import { decodeInto, widthOf } from './decoding.ts';
import type { Inputs, InputsChoice, InputsReader, PartLayout } from './inputs.ts';

const BATCH_BYTES = 1 << 20;

/** Fills a row of `target` for each of `rows`. */
type RowReader = (rows: Range, target: Uint8Array) => Promise<void>;

/** Bytes that a file stores as an array are copied, and never turned into text. */
function arrayReader({ dataset, byColumn }: NonNullable<Field['array']>, width: number): RowReader {
  const all = { start: 0, end: width };
  const batch = Math.ceil(BATCH_BYTES / width);
  return async (rows, target) => {
    for (let start = rows.start, at = 0; start < rows.end; start += batch) {
      const part = { start, end: Math.min(rows.end, start + batch) };
      const { bytes, rowStride, columnStride } = byColumn
        ? transposed(await dataset.read(all, part))
        : await dataset.read(part, all);
      for (let row = 0; row < lengthOf(part); row++)
        for (let byte = 0; byte < width; byte++)
          target[at++] = bytes[row * rowStride + byte * columnStride] ?? 0;
    }
  };
}

/** Values come only in order, so this keeps its place, and starts again to go back. */
function valueReader(field: Field, layout: PartLayout): RowReader {
  const width = widthOf(layout);
  let batches: AsyncIterator<string[]> | undefined;
  let [batch, first] = [[] as string[], 0];
  return async (rows, target) => {
    if (!batches || rows.start < first)
      [batches, batch, first] = [field.values()[Symbol.asyncIterator](), [], 0];
    for (let row = rows.start; row < rows.end; row++) {
      while (row >= first + batch.length) {
        const next = await batches.next();
        if (next.done) throw new TraceError(`${field.name} has become shorter. Choose it again.`);
        [first, batch] = [first + batch.length, next.value];
      }
      decodeInto(target.subarray((row - rows.start) * width), batch[row - first] ?? '', layout);
    }
  };
}

function partReader(layout: PartLayout, sources: Map<string, Source>): InputsReader {
  const width = widthOf(layout);
  let current: { path: string; container: Container; read: RowReader } | undefined;

  async function close(): Promise<void> {
    const closing = current;
    current = undefined;
    await closing?.container.close();
  }

  async function enter({ path, count, traceCount }: PartLayout['files'][0]): Promise<RowReader> {
    if (current?.path === path) return current.read;
    await close();
    const container = await sources.get(path)?.open(layout.openOptions);
    const field = container && fieldIn(container, layout.field, traceCount);
    if (!container || !field || field.count < count) {
      await container?.close();
      throw new TraceError(`${path} has changed since it was chosen. Choose it again.`);
    }
    const { array } = field;
    const isBytes =
      array &&
      ELEMENT_BYTES[array.dataset.type] === 1 &&
      array.dataset[array.byColumn ? 'rows' : 'columns'] === width;
    const read = isBytes ? arrayReader(array, width) : valueReader(field, layout);
    current = { path, container, read };
    return read;
  }

  return {
    async read(traces) {
      const target = new Uint8Array(lengthOf(traces) * width);
      let first = 0;
      for (const file of layout.files) {
        const [start, end] = [
          Math.max(traces.start, first),
          Math.min(traces.end, first + file.count),
        ];
        if (start < end) {
          const read = await enter(file);
          const rows = { start: start - first, end: end - first };
          await read(rows, target.subarray((start - traces.start) * width));
        }
        if ((first += file.count) >= traces.end) break;
      }
      return target;
    },
    close,
  };
}

/** An added file takes the place of one of the capture's that has its path. */
async function sourcesWith(spec: CaptureSpec, { files = [] }: InputsChoice): Promise<Source[]> {
  const added = files.length > 0 ? await listSources(files) : [];
  const paths = new Set(added.map(({ path }) => path));
  return [...(await listSources(spec.files)).filter(({ path }) => !paths.has(path)), ...added];
}

export async function openInputsReader(spec: CaptureSpec, inputs: Inputs): Promise<InputsReader> {
  const { choice, layout, width } = inputs;
  const sources = new Map((await sourcesWith(spec, choice)).map((each) => [each.path, each]));
  const parts = layout.map((part) => ({ width: widthOf(part), reader: partReader(part, sources) }));
  return {
    async read(traces) {
      const rows = new Uint8Array(lengthOf(traces) * width);
      let place = -(choice.bytes?.start ?? 0);
      for (const { width: own, reader } of parts) {
        const [start, end] = [Math.max(0, -place), Math.min(own, width - place)];
        if (start < end) {
          const bytes = await reader.read(traces);
          if (end - start === own && own === width) return bytes;
          for (let row = 0; row < lengthOf(traces); row++)
            rows.set(
              bytes.subarray(row * own + start, row * own + end),
              row * width + place + start,
            );
        }
        place += own;
      }
      return rows;
    },
    async close() {
      for (const { reader } of parts) await reader.close();
    },
  };
}
