import { join, packed } from '../../test-support/writers.ts';

/** Each channel's segments, by its label. */
export function keysight(channels, mark = 'AG10') {
  const high = mark.endsWith('03') ? [0] : [];
  const waveforms = Object.entries(channels).flatMap(([label, segments]) =>
    segments.map((row, segment) => {
      const header = Buffer.alloc(140);
      header.set(packed('<u4', [140, 1, 1, row.length]));
      header.writeUInt32LE(1, 52);
      header.write(label, 112);
      header.writeUInt32LE(segment + 1, 136);
      const buffer = [12 + 4 * high.length, 0x40001, 4 * row.length, ...high];
      return join(header, packed('<u4', buffer), packed('<f4', row));
    }),
  );
  const body = join(...waveforms);
  return join(mark, packed('<u4', [body.length, ...high, waveforms.length]), body);
}

export function isf(codes, { channel = 1, gain = 1, level = 0, zero = 0, points = 'Y' } = {}) {
  const size = String(2 * codes.length);
  const preamble = `:WFMP:NR_P ${codes.length};:WFMP:BYT_N 2;ENC BIN;BN_F RI;BYT_O MSB;WFI "Ch${channel}, DC coupling; YMU 9";PT_F ${points};YUN "V";YMU ${gain};YOF ${level};YZE ${zero}`;
  return join(`${preamble};:CURV #${size.length}${size}`, packed('>i2', codes));
}

export function wfm(frames, { version = 3, little = true, gain = 1, offset = 0, summary } = {}) {
  const [axis, curve] = [
    [166, 790],
    [168, 792],
    [168, 808],
  ][version - 1];
  const header = Buffer.alloc(curve + 30 + 54 * (frames.length - 1));
  const view = new DataView(header.buffer, header.byteOffset);
  const margin = new Array(16).fill(999);
  const end = 32 + 2 * frames[0].length;
  header.fill(little ? 0x0f : 0xf0, 0, 2).write(`:WFM#00${version}`, 2);
  header[15] = 2;
  header.write('V', axis + 20);
  const numbers = {
    16: header.length,
    72: frames.length - 1,
    122: 2,
    [curve + 14]: 32,
    [curve + 18]: end,
    [curve + 22]: end + 32,
  };
  for (const [at, value] of Object.entries(numbers)) view.setUint32(Number(at), value, little);
  if (summary) view.setUint16(154, 1, little);
  view.setFloat64(axis, gain, little);
  view.setFloat64(axis + 8, offset, little);
  const codes = frames.flatMap((row) => [...margin, ...row, ...margin]);
  return join(header, packed(little ? '<i2' : '>i2', codes), new Uint8Array(8));
}
