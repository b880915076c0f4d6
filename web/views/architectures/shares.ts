/** The shares in a signal of a design that has no drawing to say where they lie. */
import type { SignalInfo } from '../../../build/engine/engine.js';
import { contains, flatten } from '../../core/instance.ts';
import type { Instance } from '../../core/instance.ts';

/** It is 1 unless the outermost dimension in its declaration counts shares, as `[Shares-1:0]` does. */
export function shareCount(
  { name, width }: SignalInfo,
  declaration: string,
  top: Instance,
): number {
  const [, counter = ''] =
    /^[^[]*\blogic\s*\[\s*(\w*Shares)\s*-\s*1\s*:\s*0\s*\]/.exec(declaration) ?? [];
  const { parameters, constants } = flatten(top).findLast((each) => contains(each, name)) ?? top;
  const count = Number(parameters[counter] ?? constants[counter]);
  return count > 1 && width % count === 0 ? count : 1;
}

/** Share 0 first, and then their XOR. All are hex, with the highest digit first. */
export function sharesOf(hex: string, width: number, count: number): string[] {
  const bits = width / count;
  const shares = Array.from({ length: count }, (_, share) =>
    BigInt.asUintN(bits, BigInt(`0x${hex}`) >> BigInt(bits * share)),
  );
  const value = shares.reduce((sum, share) => sum ^ share);
  return [...shares, value].map((each) => each.toString(16).padStart(Math.ceil(bits / 4), '0'));
}
