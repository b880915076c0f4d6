import type { DrawingKind, Drawn } from '../../core/design.ts';
import type { AeadSnapshot } from './aead/snapshot.ts';
import type { AsconSnapshot } from './ascon/snapshot.ts';
import type { IterativeSnapshot } from './iterative/snapshot.ts';
import type { MaskedSnapshot } from './masked/snapshot.ts';
import type { PfauSnapshot } from './pfau/snapshot.ts';
import type { PipelinedSnapshot } from './pipelined/snapshot.ts';
import type { PrefixSnapshot } from './prefix/snapshot.ts';
import type { UnrolledSnapshot } from './unrolled/snapshot.ts';
import { AEAD_READER } from './aead/reader.ts';
import { ASCON_READER } from './ascon/reader.ts';
import { ITERATIVE } from './iterative/reader.ts';
import { MASKED } from './masked/reader.ts';
import { PFAU } from './pfau/reader.ts';
import { PIPELINED } from './pipelined/reader.ts';
import { PREFIX } from './prefix/reader.ts';
import type { Reader } from '../snapshots/reader.ts';
import { UNROLLED } from './unrolled/reader.ts';

export type Snapshot =
  | IterativeSnapshot
  | UnrolledSnapshot
  | PipelinedSnapshot
  | MaskedSnapshot
  | PrefixSnapshot
  | PfauSnapshot
  | AeadSnapshot
  | AsconSnapshot;

const READERS: Record<DrawingKind, Reader<Drawn, Snapshot>> = {
  iterative: ITERATIVE,
  unrolled: UNROLLED,
  pipelined: PIPELINED,
  masked: MASKED,
  prefix: PREFIX,
  pfau: PFAU,
  aead: AEAD_READER,
  ascon: ASCON_READER,
};

/** The result must be called only with this design and its snapshots. */
export function readerOf({ drawing }: Drawn): Reader<Drawn, Snapshot> {
  return READERS[drawing.kind];
}
