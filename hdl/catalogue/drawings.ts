/** The schematics that a design may be drawn with, and what each must know about it. */
import type { AeadRoles } from './roles/aead.ts';
import type { AsconRoles } from './roles/ascon.ts';
import type { MaskedRoles } from './roles/masked.ts';
import type { PfauArchitecture, PfauRoles } from './roles/pfau.ts';
import type { PrefixRoles } from './roles/prefix.ts';
import type { IterativeRoles, PipelinedRoles, UnrolledRoles } from './roles/thesis.ts';

interface IterativeDrawing {
  kind: 'iterative';
  /** Whether a unit has one adder, and takes many cycles over a quarter round. */
  sequential: boolean;
  units: number;
  adderWidth: number;
  roles: IterativeRoles;
}

interface UnrolledDrawing {
  kind: 'unrolled';
  unroll: number;
  roles: UnrolledRoles;
}

interface PipelinedDrawing {
  kind: 'pipelined';
  stages: number;
  /** An open pipeline has no loop, and counts the final sum and XOR as a stage. */
  open: boolean;
  roles: PipelinedRoles;
}

/** Masked, with ripple-carry adders. */
interface MaskedDrawing {
  kind: 'masked';
  units: number;
  roles: MaskedRoles;
}

/** Masked, with parallel-prefix adders. */
interface PrefixDrawing {
  kind: 'prefix';
  units: number;
  roles: PrefixRoles;
}

interface PfauDrawing {
  kind: 'pfau';
  architecture: PfauArchitecture;
  /** A pipeline counts as one. */
  cores: number;
  roles: PfauRoles;
}

interface AeadDrawing {
  kind: 'aead';
  /** The ChaCha20 core, with roles that name its signals inside this design. */
  core: IterativeDrawing;
  /** The digits in which Poly1305 multiplies a block, one a cycle. */
  digits: number;
  roles: AeadRoles;
}

/** Plain or protected. */
interface AsconDrawing {
  kind: 'ascon';
  roles: AsconRoles;
}

export type Drawing =
  | IterativeDrawing
  | UnrolledDrawing
  | PipelinedDrawing
  | MaskedDrawing
  | PrefixDrawing
  | PfauDrawing
  | AeadDrawing
  | AsconDrawing;
