/** Riscure Inspector's trace sets, versions 1 and 2. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { viewOf } from '../blocks.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { Container, ElementType, Field, Format } from '../container.ts';
import { quoted } from '../messages.ts';
import { rateOfInterval, timeUnitIn } from './sampleRate.ts';
import { datasetField, storedDataset } from './stored.ts';
import { textField } from './textField.ts';

const TAG = {
  traces: 0x41,
  samples: 0x42,
  coding: 0x43,
  dataBytes: 0x44,
  titleBytes: 0x45,
  xLabel: 0x49,
  xScale: 0x4b,
  yScale: 0x4c,
  end: 0x5f,
  parameters: 0x77,
};
const REQUIRED_LENGTHS = [
  [TAG.traces, 4],
  [TAG.samples, 4],
  [TAG.coding, 1],
] as const;
const MAX_RECORDS = 256;
const LONGEST_VALUE = 1 << 20;
const CODINGS: Partial<Record<number, ElementType>> = { 1: 'i8', 2: 'i16', 4: 'i32', 0x14: 'f32' };
const PARAMETER_TYPES: Partial<Record<number, ElementType>> = {
  ...CODINGS,
  1: 'u8',
  8: 'i64',
  0x18: 'f64',
  0x31: 'u8',
};
const TEXT_PARAMETER = 0x20;

interface Header {
  values: Map<number, Uint8Array>;
  /** Where the traces start, unless the header breaks off. */
  end: number | undefined;
}

interface Parameter {
  name: string;
  code: number;
  count: number;
  offset: number;
}

function littleEndian(data: Uint8Array | undefined): number {
  return data?.reduceRight((sum, byte) => sum * 256 + byte, 0) ?? 0;
}

async function readHeader(bytes: Bytes, head: Uint8Array): Promise<Header> {
  const take = async (at: number, length: number): Promise<Uint8Array> =>
    at + length <= head.length ? head.subarray(at, at + length) : readAt(bytes, at, length);
  const values = new Map<number, Uint8Array>();
  for (let at = 0, record = 0; record < MAX_RECORDS && at + 2 <= bytes.size; record++) {
    const [tag = 0, short = 0] = await take(at, 2);
    if (tag < TAG.traces || tag > 0x7f) break;
    const lengthBytes = short & 0x80 ? short & 0x7f : 0;
    const length = short & 0x80 ? littleEndian(await take(at + 2, lengthBytes)) : short;
    const start = at + 2 + lengthBytes;
    at = start + length;
    if (at > bytes.size) break;
    if (tag === TAG.end) return { values, end: at };
    if (Object.values(TAG).includes(tag)) {
      values.set(tag, await take(start, Math.min(length, LONGEST_VALUE)));
    }
  }
  return { values, end: undefined };
}

function requiredFound({ values }: Header): number {
  return REQUIRED_LENGTHS.filter(([tag, length]) => values.get(tag)?.length === length).length;
}

function parametersOf(table: Uint8Array | undefined, file: string): Parameter[] {
  if (!table || table.length < 2) return [];
  const view = viewOf(table);
  let at = 2;
  return Array.from({ length: view.getUint16(0, true) }, (_, index) => {
    const nameStart = at + 2;
    const nameEnd = nameStart + littleEndian(table.subarray(at, nameStart));
    at = nameEnd + 5;
    if (at > table.length) {
      throw new TraceError(`${file} is damaged: its list of parameters ends in number ${index}.`);
    }
    return {
      name: new TextDecoder().decode(table.subarray(nameStart, nameEnd)),
      code: view.getUint8(nameEnd),
      count: view.getUint16(nameEnd + 1, true),
      offset: view.getUint16(nameEnd + 3, true),
    };
  });
}

function scaleOf(value: Uint8Array | undefined): { gain: number; offset: number } | undefined {
  const gain = value?.length === 4 ? viewOf(value).getFloat32(0, true) : 1;
  return gain > 0 && gain !== 1 && Number.isFinite(gain) ? { gain, offset: 0 } : undefined;
}

/** The X label is the scale's unit, or a word such as `time`. A spectrum's is `Hz`. */
function sampleRateOf({ values }: Header): number | undefined {
  const scale = values.get(TAG.xScale);
  if (scale?.length !== 4) return undefined;
  const label = new TextDecoder().decode(values.get(TAG.xLabel)).replaceAll('\0', '').trim();
  const unit = timeUnitIn(label) ?? label.replace(/^time$/i, '');
  const interval = viewOf(scale).getFloat32(0, true);
  // 1 is the format's default.
  return interval === 1 ? undefined : rateOfInterval(interval, unit);
}

async function open(bytes: Bytes): Promise<Container> {
  const header = await readHeader(bytes, await readAt(bytes, 0, 4096));
  const { values, end } = header;
  if (end === undefined || requiredFound(header) < REQUIRED_LENGTHS.length) {
    throw new TraceError(
      `${bytes.name} is damaged or cut short: its ${counted(bytes.size, 'byte')} hold no complete .trs header.`,
    );
  }
  const numberOf = (tag: number): number => littleEndian(values.get(tag)?.subarray(0, 4));
  const type = CODINGS[numberOf(TAG.coding)];
  if (!type) {
    throw new TraceError(
      `${bytes.name} has the unknown sample coding 0x${numberOf(TAG.coding).toString(16)}.`,
    );
  }
  const [rows, columns] = [numberOf(TAG.traces), numberOf(TAG.samples)];
  const [titleBytes, dataBytes] = [numberOf(TAG.titleBytes), numberOf(TAG.dataBytes)];
  const stride = titleBytes + dataBytes + columns * ELEMENT_BYTES[type];
  const each = { rows, stride, bigEndian: false, rowsAreTraces: true };
  const dataStart = end + titleBytes;
  const traces = storedDataset(bytes, {
    ...each,
    name: 'samples',
    offset: dataStart + dataBytes,
    columns,
    type,
    scale: scaleOf(values.get(TAG.yScale)),
  });

  const text = (name: string, offset: number, length: number): Field =>
    textField(bytes, { name, offset, count: rows, length, stride, encoding: 'bytes' });

  function fieldsOf({ name, code, count, offset }: Parameter): Field[] {
    const element = code === TEXT_PARAMETER ? 'u8' : PARAMETER_TYPES[code];
    if (!element || count === 0) return [];
    if (offset + count * ELEMENT_BYTES[element] > dataBytes) {
      throw new TraceError(
        `${bytes.name} is damaged: parameter ${quoted(name)} lies outside a trace's ${counted(dataBytes, 'data byte')}.`,
      );
    }
    if (code === TEXT_PARAMETER) return [text(name, dataStart + offset, count)];
    const layout = { ...each, name, offset: dataStart + offset, columns: count, type: element };
    return [datasetField(storedDataset(bytes, layout), false)];
  }

  const named = parametersOf(values.get(TAG.parameters), bytes.name);
  const data = { name: 'data', code: 1, count: dataBytes, offset: 0 };
  // A class byte is likeliest at either end; any other can be asked for by name.
  const ends = dataBytes > 1 && named.length === 0 ? [0, dataBytes - 1] : [];
  const singles = ends.map((offset) => ({ name: `data:${offset}`, code: 1, count: 1, offset }));
  const over = bytes.size - end - rows * stride;
  return {
    format: 'Inspector .trs',
    datasets: [{ ...traces, sampleRate: sampleRateOf(header) }],
    fields: [
      ...[...named, data, ...singles].flatMap(fieldsOf),
      ...(titleBytes > 0 ? [text('title', end, titleBytes)] : []),
    ],
    warnings:
      over > 0
        ? [
            `${bytes.name} declares ${counted(rows, 'trace')}; the ${formatNumber(over)} bytes after them are not read.`,
          ]
        : [],
    close: () => bytes.close(),
  };
}

export const trsFormat: Format = {
  // There is no signature, but text cannot hold two of these records.
  recognises: async (head, bytes) => requiredFound(await readHeader(bytes, head)) >= 2,
  open,
};
