/** Tektronix .wfm, versions 1 to 3, with one waveform or a FastFrame set. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import type { Container, Format } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { endsEarly } from '../../messages.ts';
import { rateOfInterval } from '../sampleRate.ts';
import { byteString } from '../signature.ts';
import { storedDataset } from '../stored.ts';
import { channelContainer, checkedScale, damaged, notSamples, unitNamed } from './channels.ts';

const AT = { width: 15, samples: 16, moreFrames: 72, kind: 122, acquired: 150, summary: 154 };
/** Where each version describes the vertical axis, the time axis and the first frame's curve. */
const VERSIONS: Partial<Record<string, { axis: number; time: number; curve: number }>> = {
  '001': { axis: 166, time: 478, curve: 790 },
  '002': { axis: 168, time: 480, curve: 792 },
  '003': { axis: 168, time: 488, curve: 808 },
};
const IN_AXIS = { gain: 0, offset: 8, unit: 20, type: 72, storage: 76 };
/** Offsets into a frame, which has extra points at each end for interpolation. */
const IN_CURVE = { start: 14, end: 18, stride: 22 };
const CURVE_BYTES = 30;
const UNIT_BYTES = 20;
const VECTOR = 2;
const TYPES = ['i16', 'i32', 'u32', 'u64', 'f32', 'f64', 'u8', 'i8'] as const;

const versionOf = (head: Uint8Array): string | undefined =>
  /^:?WFM#(\d{3})/.exec(byteString(head.subarray(2, 10)))?.[1];

async function open(bytes: Bytes): Promise<Container> {
  const head = await readAt(bytes, 0, 1024);
  const version = versionOf(head) ?? '';
  const { axis, time, curve } = VERSIONS[version] ?? {};
  if (axis === undefined || time === undefined || curve === undefined) {
    throw new UnsupportedFile(
      `${bytes.name} is a Tektronix .wfm file of version ${Number(version)}, and 1 to 3 are read. Save it as .isf or CSV.`,
    );
  }
  if (head.length < curve + CURVE_BYTES)
    throw endsEarly(bytes.name, curve + CURVE_BYTES, bytes.size);
  const view = viewOf(head);
  const little = head[0] === 0x0f;
  const numberAt = (at: number): number => view.getUint32(at, little);
  if (numberAt(AT.kind) !== VECTOR) throw notSamples(bytes, 'a digital channel or a pixel map');
  if (numberAt(axis + IN_AXIS.storage) !== 0) {
    throw notSamples(bytes, 'an envelope, a histogram or I/Q pairs');
  }
  const type = TYPES[numberAt(axis + IN_AXIS.type)];
  const width = view.getUint8(AT.width);
  const [start = 0, end = 0, stride = 0] = Object.values(IN_CURVE).map((at) =>
    numberAt(curve + at),
  );
  const columns = (end - start) / width;
  if (
    !type ||
    ELEMENT_BYTES[type] !== width ||
    !Number.isInteger(columns) ||
    columns < 1 ||
    stride < end
  ) {
    throw damaged(
      bytes,
      `it puts points of ${counted(width, 'byte')} between bytes ${formatNumber(start)} and ${formatNumber(end)} of a frame`,
    );
  }
  const frames = numberAt(AT.moreFrames) + 1;
  const acquired = Math.min(frames, numberAt(AT.acquired) || frames);
  const hasSummary = version !== '001' && frames > 1 && view.getUint16(AT.summary, little) !== 0;
  const rows = Math.min(acquired, frames - Number(hasSummary));
  const dataset = storedDataset(bytes, {
    name: 'samples',
    offset: numberAt(AT.samples) + start,
    rows,
    columns,
    stride,
    type,
    bigEndian: !little,
    scale: checkedScale(
      bytes,
      view.getFloat64(axis + IN_AXIS.gain, little),
      view.getFloat64(axis + IN_AXIS.offset, little),
    ),
    rowsAreTraces: true,
  });
  const unitOf = (at: number): string =>
    byteString(head.subarray(at + IN_AXIS.unit).subarray(0, UNIT_BYTES)).split('\0')[0] ?? '';
  const sampleRate = rateOfInterval(view.getFloat64(time + IN_AXIS.gain, little), unitOf(time));
  const container = channelContainer(
    bytes,
    'Tektronix .wfm',
    [{ ...dataset, unit: unitNamed(unitOf(axis)), sampleRate }],
    true,
  );
  const left = `${bytes.name} has ${counted(frames, 'frame')}, of which ${formatNumber(rows)} are traces. The rest are a summary, or were never acquired.`;
  return { ...container, warnings: rows < frames ? [left] : [] };
}

export const wfmFormat: Format = { recognises: (head) => versionOf(head) !== undefined, open };
