import type { Design, Family } from '../../../hdl/catalogue/index.ts';
import type { AeadMoment } from '../aead.ts';
import type { IterativeMoment } from '../iterative.ts';
import type { MaskedMoment } from '../masked.ts';
import type { PfauMoment } from '../pfau.ts';
import type { PipelinedMoment } from '../pipelined.ts';
import type { PrefixMoment } from '../prefix.ts';
import type { UnrolledMoment } from '../unrolled.ts';
import { AEAD_READER } from './aead.ts';
import { ITERATIVE } from './iterative.ts';
import { MASKED } from './masked.ts';
import { PFAU } from './pfau.ts';
import { PIPELINED } from './pipelined.ts';
import { PREFIX } from './prefix.ts';
import type { Reader } from './reader.ts';
import { UNROLLED } from './unrolled.ts';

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
