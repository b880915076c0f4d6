/** Recognises a file by its content, and opens it. */
import { TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import type { Container, Format, OpenContext } from '../container.ts';
import { UnrecognisedFormat } from '../errors.ts';
import { refuseByName, refuseUnsupported } from './unsupported.ts';
import { npyFormat, npzFormat } from './numpy/index.ts';
import { notLoaded } from './onDemand.ts';

let others: Format[] | undefined;

async function loadOthers({ name }: Bytes): Promise<Format[]> {
  const { OTHER_FORMATS } = await import('./otherFormats.ts').catch((cause: unknown) => {
    throw notLoaded(name, 'format’s', cause);
  });
  return OTHER_FORMATS;
}

async function formatOf(bytes: Bytes, head: Uint8Array): Promise<Format> {
  if (bytes.size === 0) throw new TraceError(`${bytes.name} is empty: it has 0 bytes.`);
  refuseUnsupported(bytes.name, head);
  for (const format of [npyFormat, npzFormat])
    if (await format.recognises(head, bytes)) return format;
  others ??= await loadOthers(bytes);
  for (const format of others) if (await format.recognises(head, bytes)) return format;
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
