/** Recognises a file by its content, and opens it. */
import { TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import type { Container, Format, OpenContext } from '../container.ts';
import { UnrecognisedFormat } from '../errors.ts';
import { refuseByName, refuseUnsupported } from './unsupported.ts';
import { hdf5Format } from './hdf5/index.ts';
import { isfFormat } from './instruments/isf.ts';
import { keysightFormat } from './instruments/keysight.ts';
import { lecroyFormat } from './instruments/lecroy.ts';
import { wfmFormat } from './instruments/wfm.ts';
import { matlabFormat } from './matlab/index.ts';
import { npyFormat, npzFormat } from './numpy/index.ts';
import { sqliteFormat } from './sqlite/index.ts';
import { textFormat } from './text/index.ts';
import { trsFormat } from './trs.ts';

/** Tried in order, so those with the most reliable signatures come first. */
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
  refuseUnsupported(bytes.name, head);
  for (const format of FORMATS) if (await format.recognises(head, bytes)) return format;
  refuseByName(bytes.name);
  throw new UnrecognisedFormat(bytes.name);
}

export async function openContainer(
  bytes: Bytes,
  head: Uint8Array,
  context: OpenContext,
): Promise<Container> {
  return (await formatOf(bytes, head)).open(bytes, context);
}
