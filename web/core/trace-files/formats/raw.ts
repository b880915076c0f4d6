/** Binary without a header, laid out as the user says. */
import { counted, formatNumber } from '../../text/numbers.ts';
import type { Bytes } from '../bytes.ts';
import type { RawLayout } from '../capture.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { Container } from '../container.ts';
import { Question } from '../errors.ts';
import { quoted } from '../messages.ts';
import { datasetField, storedDataset } from './stored.ts';
import { elementType, numberType } from './numpy/dtype.ts';
import type { NumberType } from './numpy/dtype.ts';

function rawType(dtype: string): NumberType {
  const text = dtype.trim().toLowerCase();
  if (/^[iu]8$/.test(text)) {
    const name = text === 'i8' ? 'int' : 'uint';
    throw new Question('raw', `${text} could mean 8 bits or 8 bytes. Write ${name}8 or ${name}64.`);
  }
  const [, order, kind = '', bits, suffix] =
    /^([<>]?)(int|uint|float|[iuf](?=\d\d))(\d+)[-_]?(le|be)?$/.exec(text) ?? [];
  const type = elementType(kind.charAt(0), Number(bits));
  const found = type ? { type, bigEndian: order === '>' || suffix === 'be' } : numberType(text);
  if (found) return found;
  throw new Question(
    'raw',
    `${quoted(dtype)} is not a sample type. Use one like int8, uint16, float32, int16be or <i2.`,
  );
}

export function openRaw(bytes: Bytes, { dtype, samples, offset }: RawLayout): Container {
  const number = rawType(dtype);
  if (!Number.isSafeInteger(samples) || samples < 1) {
    throw new Question('raw', `Give the number of samples in each trace of ${bytes.name}.`);
  }
  if (!Number.isSafeInteger(offset) || offset < 0 || offset >= bytes.size) {
    throw new Question(
      'raw',
      `${bytes.name} has ${counted(bytes.size, 'byte')}, so its traces cannot start at byte ${formatNumber(offset)}.`,
    );
  }
  const traceBytes = samples * ELEMENT_BYTES[number.type];
  const rows = Math.floor((bytes.size - offset) / traceBytes);
  const over = (bytes.size - offset) % traceBytes;
  if (over > 0) {
    throw new Question(
      'raw',
      `${bytes.name} holds ${counted(rows, 'whole trace')} of ${counted(samples, 'sample')} (${counted(traceBytes, 'byte')} each) and ${counted(over, 'byte')} over. It is cut short, or the type, length or offset is wrong.`,
    );
  }
  const layout = { name: 'samples', offset, rows, columns: samples };
  const dataset = storedDataset(bytes, { ...layout, ...number });
  return {
    format: 'Raw binary',
    datasets: [dataset],
    fields: [datasetField(dataset, false)],
    warnings: [],
    close: () => bytes.close(),
  };
}
