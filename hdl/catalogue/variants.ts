/** A design with other values of its parameters, which may change its cipher, protocol and drawing. */
import type { DesignSpec, ParameterValues } from './design.ts';
import { iterativeWith } from './designs/iterative.ts';
import { maskedWith } from './designs/masked.ts';
import { pfauWith } from './designs/pfau.ts';
import { pipelinedWith } from './designs/pipelined.ts';
import { unrolledWith } from './designs/unrolled.ts';
import { SPECS } from './index.ts';

const BY_TOP: Record<string, (parameters: ParameterValues) => DesignSpec> = {
  chacha_iterative: iterativeWith,
  chacha_unrolled: unrolledWith,
  chacha_pipelined: pipelinedWith,
  chacha_masked: maskedWith,
  chacha_pfau: pfauWith,
};

export function withParameters(base: DesignSpec, parameters: ParameterValues): DesignSpec {
  return { ...(BY_TOP[base.top]?.(parameters) ?? base), parameters };
}

/** Its own files, and then those that other values of its parameters need. */
export function filesForAnyParameters({ top, files }: DesignSpec): string[] {
  return [...new Set([...files, ...SPECS.flatMap((spec) => (spec.top === top ? spec.files : []))])];
}
