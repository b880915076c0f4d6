/** MATLAB version 4, which PicoScope and Tektronix software export: matrices one after another. */
import { formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import { storedDataset } from '../stored.ts';
import type { StoredArray } from '../stored.ts';
import { charactersVariable, COMPLEX, numbersVariable, refused, SPARSE } from '../variables.ts';
import type { Variable } from '../variables.ts';

const FIXED_BYTES = 20;
const MAX_NAME_BYTES = 256;
const TYPES = ['f64', 'f32', 'i32', 'i16', 'u16', 'u8'] as const;
const FORMS = ['numbers', 'text', 'sparse'] as const;

type Header = StoredArray & { form: (typeof FORMS)[number]; complex: boolean };

/** The format has no signature, so every part of the header must make sense. */
export function v4HeaderAt(data: Uint8Array): Header | undefined {
  if (data.length <= FIXED_BYTES) return undefined;
  const view = viewOf(data);
  const bigEndian = view.getUint32(0, true) > 0xffff;
  const word = (index: number): number => view.getUint32(index * 4, !bigEndian);
  // Decimal digits give the machine, nothing, the type and the form.
  const code = word(0) - (bigEndian ? 1000 : 0);
  const [type, form] = [TYPES[Math.floor(code / 10)], FORMS[code % 10]];
  if (!type || !form || word(3) > 1 || word(4) > MAX_NAME_BYTES) return undefined;
  const offset = FIXED_BYTES + word(4);
  const name = /^([a-z][ -~]*)\0+$/i.exec(
    String.fromCharCode(...data.subarray(FIXED_BYTES, offset)),
  )?.[1];
  if (name === undefined) return undefined;
  const shape = { rows: word(1), columns: word(2), columnMajor: true };
  return { name, offset, ...shape, type, bigEndian, form, complex: word(3) === 1 };
}

export async function v4Variables(bytes: Bytes): Promise<Variable[]> {
  const variables: Variable[] = [];
  for (let at = 0; at < bytes.size;) {
    const header = v4HeaderAt(await readAt(bytes, at, FIXED_BYTES + MAX_NAME_BYTES));
    if (!header) {
      throw new TraceError(
        `${bytes.name} is damaged or cut short: no MATLAB variable starts at byte ${formatNumber(at)} of ${formatNumber(bytes.size)}.`,
      );
    }
    const { name, rows, columns, type, form, complex } = header;
    const dataset = storedDataset(bytes, { ...header, offset: at + header.offset });
    at += header.offset + rows * columns * ELEMENT_BYTES[type] * (complex ? 2 : 1);
    if (rows * columns === 0) continue;
    if (complex || form === 'sparse') {
      variables.push(refused(bytes.name, name, [rows, columns], complex ? COMPLEX : SPARSE));
    } else variables.push((form === 'text' ? charactersVariable : numbersVariable)(dataset));
  }
  return variables;
}
