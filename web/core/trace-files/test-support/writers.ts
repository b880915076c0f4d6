/** Small writers of trace files, following the formats' descriptions rather than the readers. */
import { zipSync } from 'fflate';

const WRITE = {
  b1: 'setUint8',
  i1: 'setInt8',
  u1: 'setUint8',
  i2: 'setInt16',
  u2: 'setUint16',
  i4: 'setInt32',
  u4: 'setUint32',
  i8: 'setBigInt64',
  u8: 'setBigUint64',
  f4: 'setFloat32',
  f8: 'setFloat64',
};

export const join = (...parts) => new Uint8Array(Buffer.concat(parts.map((p) => Buffer.from(p))));
export const columnsOf = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

export function packed(descr, values) {
  const code = descr.slice(1);
  const width = Number(code[1]);
  const view = new DataView(new ArrayBuffer(values.length * width));
  values.forEach((value, at) => {
    const stored = /[iu]8/.test(code) ? BigInt(value) : value;
    view[WRITE[code]](at * width, stored, descr[0] !== '>');
  });
  return new Uint8Array(view.buffer);
}

export function npyHeader(descr, shape, { fortran = false, version = 1 } = {}) {
  const type = descr.startsWith('[') ? descr : `'${descr}'`;
  const sizes = shape.join(', ') + (shape.length === 1 ? ',' : '');
  const text = `{'descr': ${type}, 'fortran_order': ${fortran ? 'True' : 'False'}, 'shape': (${sizes}), }`;
  const before = version === 1 ? 10 : 12;
  const padded = `${text.padEnd(Math.ceil((before + text.length + 1) / 64) * 64 - before - 1)}\n`;
  const length = packed(version === 1 ? '<u2' : '<u4', [padded.length]);
  return join([0x93], 'NUMPY', [version, 0], length, padded);
}

export function npy(descr, values, options = {}) {
  const isMatrix = Array.isArray(values[0]);
  const shape = isMatrix ? [values.length, values[0].length] : [values.length];
  const flat = (options.fortran ? columnsOf(values) : values).flat();
  return join(npyHeader(descr, shape, options), packed(descr, flat));
}

export function npyWords(words) {
  const length = Math.max(...words.map((word) => word.length));
  const codes = words.flatMap((word) => [...word.padEnd(length, '\0')].map((c) => c.charCodeAt(0)));
  return join(npyHeader(`<U${length}`, [words.length]), packed('<u4', codes));
}

export const zip = (members, level = 6) => zipSync(members, { level, mtime: '2020-01-01' });

/** Stored members, with every size and offset in ZIP64 fields, as in an archive of over 4 GB. */
export function zip64(members) {
  const [u16, u32, u64] = ['<u2', '<u4', '<u8'].map(
    (d) =>
      (...values) =>
        packed(d, values),
  );
  const full = 0xffffffff;
  let body = join();
  let directory = join();
  for (const [name, data] of Object.entries(members)) {
    const common = join(u16(45, 0, 0, 0, 0), u32(0, full, full), u16(name.length));
    const sizes = u64(data.length, data.length);
    const extra = join(u16(0x5455, 1), [0], u16(1, 24), sizes, u64(body.length));
    const entry = join('PK\x01\x02', u16(45), common, u16(extra.length, 0, 0, 0), u32(0, full));
    directory = join(directory, entry, name, extra);
    body = join(body, 'PK\x03\x04', common, u16(20), name, u16(1, 16), sizes, data);
  }
  const count = Object.keys(members).length;
  const place = u64(count, count, directory.length, body.length);
  return join(
    body,
    directory,
    join('PK\x06\x06', u64(44), u16(45, 45), u32(0, 0), place),
    join('PK\x06\x07', u32(0), u64(body.length + directory.length), u32(1)),
    join('PK\x05\x06', u16(0, 0, 0xffff, 0xffff), u32(full, full), u16(0)),
  );
}

/** `parameters` are [name, type byte, element count, offset]. */
export function trs(rows, { descr = '<i2', data, titles, parameters, yScale, note } = {}) {
  const record = (tag, value) =>
    value.length < 128
      ? join([tag, value.length], value)
      : join([tag, 0x82], packed('<u2', [value.length]), value);
  const table = parameters?.map(([name, type, count, offset]) =>
    join(packed('<u2', [name.length]), name, [type], packed('<u2', [count, offset])),
  );
  const records = [
    note && record(0x47, Buffer.from(note)),
    record(0x43, [{ '<i1': 1, '<i2': 2, '<i4': 4, '<f4': 0x14 }[descr]]),
    record(0x42, packed('<u4', [rows[0].length])),
    record(0x41, packed('<u4', [rows.length])),
    data && record(0x44, packed('<u2', [data[0].length])),
    titles && record(0x45, [201]),
    yScale && record(0x4c, packed('<f4', [yScale])),
    table && record(0x77, join(packed('<u2', [table.length]), ...table)),
    [0x5f, 0],
  ];
  const traces = rows.map((row, at) =>
    join(titles?.[at].padEnd(201) ?? '', data?.[at] ?? [], packed(descr, row)),
  );
  return join(...records.filter(Boolean), ...traces);
}

export function trc(rows, { descr = '<i2', gain = 1, offset = 0, prefix = '#9000000000' } = {}) {
  const samples = packed(descr, rows.flat());
  const triggerBytes = rows.length > 1 ? 16 * rows.length : 0;
  const descriptor = new Uint8Array(346);
  const put = (at, code, value) => descriptor.set(packed(descr[0] + code, [value]), at);
  descriptor.set(Buffer.from('WAVEDESC'));
  put(32, 'i2', descr.endsWith('2') ? 1 : 0);
  put(34, 'i2', descr[0] === '<' ? 1 : 0);
  put(36, 'i4', 346);
  put(40, 'i4', 5);
  put(48, 'i4', triggerBytes);
  put(60, 'i4', samples.length);
  put(116, 'i4', rows.flat().length);
  put(144, 'i4', rows.length);
  put(156, 'f4', gain);
  put(160, 'f4', offset);
  return join(prefix, descriptor, 'notes', new Uint8Array(triggerBytes).fill(7), samples);
}

/** Segments are { traces, textin, enabled, listed }. Traces are padded with zeros, as when saved. */
export function chipWhisperer(segments) {
  const files = {};
  const lines = segments.flatMap(({ traces, textin, enabled = true, listed = true }, at) => {
    const prefix = `2024.01.0${9 - at}_0`;
    const folder = 'lab_data/traces';
    const config = `[Trace Config]\r\nnumTraces = ${traces.length}\r\nprefix = ${prefix}\r\n`;
    files[`${folder}/config_${prefix}.cfg`] = join(config);
    files[`${folder}/${prefix}traces.npy`] = npy('<f8', [...traces, traces[0].map(() => 0)]);
    files[`${folder}/${prefix}textin.npy`] = npy('|u1', textin);
    for (const name of ['knownkey', 'textout']) {
      files[`${folder}/${prefix}${name}.npy`] = join(npyHeader('|O', []), 'pickled');
    }
    const path = `lab_data\\traces\\config_${prefix}.cfg`;
    return listed
      ? [`tracefile${at} = ${path}`, `enabled${at} = ${enabled ? 'True' : 'False'}`]
      : [];
  });
  return {
    ...files,
    'lab.cwp': join(['[Trace Management]', ...lines, '[ChipWhisperer]'].join('\n')),
  };
}
