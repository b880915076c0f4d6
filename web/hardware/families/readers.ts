import type { Design, Family } from '../../../hdl/catalogue/index.ts';
import type { AeadMoment } from './aead/snapshot.ts';
import type { IterativeMoment } from './iterative/snapshot.ts';
import type { MaskedMoment } from './masked/snapshot.ts';
import type { PfauMoment } from './pfau/snapshot.ts';
import type { PipelinedMoment } from './pipelined/snapshot.ts';
import type { PrefixMoment } from './prefix/snapshot.ts';
import type { UnrolledMoment } from './unrolled/snapshot.ts';
import { AEAD_READER } from './aead/reader.ts';
import { ITERATIVE } from './iterative/reader.ts';
import { MASKED } from './masked/reader.ts';
import { PFAU } from './pfau/reader.ts';
import { PIPELINED } from './pipelined/reader.ts';
import { PREFIX } from './prefix/reader.ts';
import type { Reader } from '../snapshots/readers/reader.ts';
import { UNROLLED } from './unrolled/reader.ts';

export type Moment =
  | IterativeMoment
  | UnrolledMoment
  | PipelinedMoment
  | MaskedMoment
  | PrefixMoment
  | PfauMoment
  | AeadMoment;

const READERS: Record<Family, Reader<Design, Moment>> = {
  sequential: ITERATIVE,
  combinatorial: ITERATIVE,
  unrolled: UNROLLED,
  pipelined: PIPELINED,
  masked: MASKED,
  pfau: PFAU,
  aead: AEAD_READER,
};

/** Give it only this design and its moments. */
export function readerOf(design: Design): Reader<Design, Moment> {
  return design.family === 'masked' && design.adder === 'prefix' ? PREFIX : READERS[design.family];
}
