/** A design with other values of its parameters, which may change its cipher, protocol and drawing. */
import type { DesignSpec, ParameterValues } from './design.ts';
import { caesarWith } from './designs/caesar/index.ts';
import { iterativeWith } from './designs/iterative.ts';
import { maskedWith } from './designs/masked.ts';
import { pfauWith } from './designs/pfau.ts';
import { pipelinedWith } from './designs/pipelined.ts';
import { unrolledWith } from './designs/unrolled.ts';
import { SPECS } from './index.ts';

const BY_TOP: Record<string, (parameters: ParameterValues, base: DesignSpec) => DesignSpec> = {
  chacha_iterative: iterativeWith,
  chacha_unrolled: unrolledWith,
  chacha_pipelined: pipelinedWith,
  chacha_masked: maskedWith,
  chacha_pfau: pfauWith,
  caesar_aead: caesarWith,
};

export function withParameters(base: DesignSpec, parameters: ParameterValues): DesignSpec {
  return { ...(BY_TOP[base.top]?.(parameters, base) ?? base), parameters };
}

/** Its own files, and then those that other values of its parameters need. Ciphers may share a top, and not a core. */
export function filesForAnyParameters({ top, files, cipher }: DesignSpec): string[] {
  const kin = SPECS.filter((spec) => spec.top === top && spec.cipher.name === cipher.name);
  return [...new Set([...files, ...kin.flatMap((spec) => spec.files)])];
}
