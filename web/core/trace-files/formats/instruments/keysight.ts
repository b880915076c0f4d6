/** The .bin waveforms of Keysight and Agilent oscilloscopes, whose layout Rigol also uses. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Dataset, Format } from '../../container.ts';
import { endsEarly } from '../../messages.ts';
import { rateOfInterval } from '../sampleRate.ts';
import { byteString } from '../signature.ts';
import { storedDataset } from '../stored.ts';
import { channelContainer, damaged, notSamples } from './channels.ts';

const WAVEFORM_HEADER_BYTES = 140;
const AT = {
  kind: 4,
  buffers: 8,
  points: 12,
  interval: 32,
  timeUnit: 48,
  unit: 52,
  label: 112,
  segment: 136,
};
const LABEL_BYTES = 16;
/** Histograms and logic channels come after these. */
const LAST_ANALOGUE_KIND = 3;
/** The kinds of buffer that hold 32-bit floats, and what each adds to its channel's name. */
const BUFFERS: Partial<Record<number, string>> = { 1: '', 2: ' maximum', 3: ' minimum' };
const UNITS: Partial<Record<number, string>> = { 1: 'V', 4: 'A', 5: 'dB' };
/** The code 0 means that the unit was not set. */
const TIME_UNITS: Partial<Record<number, string>> = { 0: '', 2: 's' };

async function viewAt(bytes: Bytes, offset: number, length: number): Promise<DataView> {
  if (offset + length > bytes.size) throw endsEarly(bytes.name, offset + length, bytes.size);
  return viewOf(await readAt(bytes, offset, length));
}

function labelIn(header: DataView): string {
  const data = new Uint8Array(header.buffer, header.byteOffset + AT.label, LABEL_BYTES);
  const label = byteString(data).split('\0')[0]?.trim() ?? '';
  return label.replace(/^(channel ?|ch)?(?=\d$)/i, 'CH');
}

async function open(bytes: Bytes): Promise<Container> {
  const mark = byteString(await readAt(bytes, 0, 4));
  // Version 3 has sizes of 64 bits, in both the file's header and each buffer's.
  const shortHeader = mark.endsWith('03') ? 16 : 12;
  const count = (await viewAt(bytes, 0, shortHeader)).getUint32(shortHeader - 4, true);
  const segments: Dataset[] = [];
  /** Some Rigols leave labels empty. A segment's waveforms are then its channels, in order. */
  const unlabelled = new Map<number, number>();
  let at = shortHeader;
  for (let waveform = 0; waveform < count; waveform++) {
    const header = await viewAt(bytes, at, WAVEFORM_HEADER_BYTES);
    const numberAt = (offset: number): number => header.getUint32(offset, true);
    if (numberAt(0) < WAVEFORM_HEADER_BYTES) {
      throw damaged(bytes, `no waveform starts at byte ${formatNumber(at)}`);
    }
    const place = (unlabelled.get(numberAt(AT.segment)) ?? 0) + 1;
    unlabelled.set(numberAt(AT.segment), place);
    const label = labelIn(header) || `waveform ${place}`;
    const columns = numberAt(AT.points);
    const timeUnit = TIME_UNITS[numberAt(AT.timeUnit)] ?? 'other';
    const sampleRate = rateOfInterval(header.getFloat64(AT.interval, true), timeUnit);
    at += numberAt(0);
    for (let index = 0; index < numberAt(AT.buffers); index++) {
      const buffer = await viewAt(bytes, at, shortHeader);
      const length = buffer.getUint32(0, true);
      const size =
        shortHeader > 12 ? Number(buffer.getBigUint64(8, true)) : buffer.getUint32(8, true);
      const suffix = BUFFERS[buffer.getUint16(4, true)];
      const isAnalogue = suffix !== undefined && numberAt(AT.kind) <= LAST_ANALOGUE_KIND;
      if (length < shortHeader || (isAnalogue && size !== columns * 4)) {
        throw damaged(
          bytes,
          `${label} has ${counted(columns, 'point')} in ${counted(size, 'byte')}`,
        );
      }
      const offset = at + length;
      at = offset + size;
      if (at > bytes.size) throw endsEarly(bytes.name, at, bytes.size);
      if (!isAnalogue) continue;
      const row = { name: label + suffix, offset, rows: 1, columns, rowsAreTraces: true };
      const dataset = storedDataset(bytes, { ...row, type: 'f32', bigEndian: false });
      segments.push({ ...dataset, unit: UNITS[numberAt(AT.unit)], sampleRate });
    }
  }
  const format = `${mark.startsWith('RG') ? 'Rigol' : 'Keysight'} .bin`;
  if (bytes.size - at >= WAVEFORM_HEADER_BYTES) {
    throw new TraceError(
      `${bytes.name} is a ${format} file with ${counted(bytes.size - at, 'byte')} more than its headers describe. It is damaged, or of a variant that is not read: save it as CSV.`,
    );
  }
  if (segments.length === 0) throw notSamples(bytes, 'only digital channels or histograms');
  return channelContainer(bytes, format, segments, false);
}

export const keysightFormat: Format = {
  recognises: (head) =>
    /^[AR]G(01|03|10)$/.test(byteString(head.subarray(0, 4))) && head.subarray(4, 16).includes(0),
  open,
};
