/** LeCroy oscilloscopes' .trc waveforms, single or in sequence mode. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import type { Container, Format } from '../../container.ts';
import { endsEarly } from '../../messages.ts';
import { rateOfInterval } from '../sampleRate.ts';
import { byteString } from '../signature.ts';
import { storedDataset } from '../stored.ts';
import { channelContainer, checkedScale, damaged } from './channels.ts';

/** A waveform fetched over the network starts with an echo of the query and a length. */
const LONGEST_PREFIX = 64;
const DESCRIPTOR_BYTES = 346;
const UNIT_BYTES = 48;
const AT = {
  type: 32,
  order: 34,
  sampleBytes: 60,
  points: 116,
  segments: 144,
  gain: 156,
  offset: 160,
  interval: 176,
  timeUnit: 244,
};
/** The lengths of the descriptor, user text, trigger times and other blocks before the samples. */
const BLOCK_LENGTHS_AT = [36, 40, 44, 48, 52, 56];

function descriptorStart(head: Uint8Array): number {
  return byteString(head.subarray(0, LONGEST_PREFIX)).indexOf('WAVEDESC\0');
}

async function open(bytes: Bytes): Promise<Container> {
  const head = await readAt(bytes, 0, LONGEST_PREFIX + DESCRIPTOR_BYTES);
  const start = descriptorStart(head);
  if (start + DESCRIPTOR_BYTES > head.length) {
    throw endsEarly(bytes.name, start + DESCRIPTOR_BYTES, bytes.size);
  }
  const view = viewOf(head.subarray(start));
  const little = view.getUint16(AT.order) !== 0;
  const numberAt = (at: number): number => view.getUint32(at, little);
  const type = view.getUint16(AT.type) === 0 ? 'i8' : 'i16';
  const points = numberAt(AT.points);
  const rows = Math.max(1, numberAt(AT.segments));
  if (points % rows !== 0 || points * ELEMENT_BYTES[type] > numberAt(AT.sampleBytes)) {
    throw damaged(
      bytes,
      `${counted(points, 'point')} do not make ${counted(rows, 'equal segment')} in ${formatNumber(numberAt(AT.sampleBytes))} bytes`,
    );
  }
  const [gain, offset] = [view.getFloat32(AT.gain, little), -view.getFloat32(AT.offset, little)];
  const dataset = storedDataset(bytes, {
    name: 'samples',
    offset: BLOCK_LENGTHS_AT.reduce((sum, at) => sum + numberAt(at), start),
    rows,
    columns: points / rows,
    type,
    bigEndian: !little,
    scale: checkedScale(bytes, gain, offset),
    rowsAreTraces: true,
  });
  const unitAt = start + AT.timeUnit;
  const [timeUnit = ''] = byteString(head.subarray(unitAt, unitAt + UNIT_BYTES)).split('\0');
  const timeStep = { value: view.getFloat32(AT.interval, little), unit: 's' };
  const sampleRate = rateOfInterval(timeStep.value, timeUnit);
  return channelContainer(
    bytes,
    'LeCroy .trc',
    [{ ...dataset, unit: 'V', timeStep, sampleRate }],
    true,
  );
}

export const lecroyFormat: Format = { recognises: (head) => descriptorStart(head) >= 0, open };
