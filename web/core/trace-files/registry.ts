/** Recognises a file by its content, and opens it. */
import { TraceError } from './bytes.ts';
import type { Bytes } from './bytes.ts';
import type { Container, Format, OpenContext } from './container.ts';
import { Unrecognised } from './faults.ts';
import { refuseByName, refuseForeign } from './formats/foreign.ts';
import { hdf5Format } from './formats/hdf5/index.ts';
import { isfFormat } from './formats/instruments/isf.ts';
import { keysightFormat } from './formats/instruments/keysight.ts';
import { lecroyFormat } from './formats/instruments/lecroy.ts';
import { wfmFormat } from './formats/instruments/wfm.ts';
import { matlabFormat } from './formats/matlab/index.ts';
import { npyFormat, npzFormat } from './formats/numpy/index.ts';
import { sqliteFormat } from './formats/sqlite/index.ts';
import { textFormat } from './formats/text/index.ts';
import { trsFormat } from './formats/trs.ts';

export const HEAD_BYTES = 4096;

/** Those with the surest signatures come first. */
const FORMATS: Format[] = [
  npyFormat,
  npzFormat,
  sqliteFormat,
  wfmFormat,
  isfFormat,
  keysightFormat,
  matlabFormat,
  hdf5Format,
  lecroyFormat,
  trsFormat,
  textFormat,
];

async function formatOf(bytes: Bytes, head: Uint8Array): Promise<Format> {
  if (bytes.size === 0) throw new TraceError(`${bytes.name} is empty: it has 0 bytes.`);
  refuseForeign(bytes.name, head);
  for (const format of FORMATS) if (await format.recognises(head, bytes)) return format;
  refuseByName(bytes.name);
  throw new Unrecognised(bytes.name);
}

export async function openContainer(
  bytes: Bytes,
  head: Uint8Array,
  context: OpenContext,
): Promise<Container> {
  return (await formatOf(bytes, head)).open(bytes, context);
}
