/** The shares of a signal in a design that has no drawing to say where they lie. */
import type { SignalInfo } from '../../../build/engine/engine.js';
import type { Design } from '../../core/design.ts';
import { contains, flatten } from '../../core/instance.ts';
import { range } from '../../core/range.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { loadHierarchy } from '../../hardware/hierarchy.ts';
import { designText } from '../../hardware/rtlText.ts';
import type { Signals } from '../../hardware/useSignals.ts';

/** A module has `Shares` at its ports, and may have more `Inside`. */
const OUTER_DIMENSION = /^[^[]*\[\s*(Shares|Inside)\s*-\s*1\s*:\s*0\s*\]/;
const SHARE_BLOCK = /gen_share\[\d+\]/;

/** How many shares the outermost dimension of its declaration holds. */
async function packedShares(design: Design, { name, width, source }: SignalInfo): Promise<number> {
  if (!source) return 1;
  const [text, top] = await Promise.all([designText(design, source.file), loadHierarchy(design)]);
  const [, counter = ''] = OUTER_DIMENSION.exec(text.split('\n')[source.line - 1] ?? '') ?? [];
  const { parameters, constants } = flatten(top).findLast((each) => contains(each, name)) ?? top;
  const count = Number(parameters[counter] ?? constants[counter]);
  return count > 1 && width % count === 0 ? count : 1;
}

/** It and its copies, if a loop over the shares declares it. */
function copiesOf(name: string, signals: Signals): string[] {
  if (!SHARE_BLOCK.test(name)) return [name];
  const copy = (share: number): string => name.replace(SHARE_BLOCK, `gen_share[${share}]`);
  const copies: string[] = [];
  while (signals.has(copy(copies.length))) copies.push(copy(copies.length));
  return copies;
}

export interface Shared {
  /** Share 0 first. A signal that is not masked has one. */
  shares: bigint[];
  /** Of each share. */
  bits: number;
}

export async function sharesAt(
  simulation: Simulation,
  signal: SignalInfo,
  signals: Signals,
  cycle: number,
): Promise<Shared> {
  const names = copiesOf(signal.name, signals);
  const frame = await simulation.frame(cycle, names);
  const values = names.map((name) => BigInt(`0x${frame.hex(name)}`));
  if (values.length > 1) return { shares: values, bits: signal.width };
  const count = await packedShares(simulation.design, signal);
  const [[whole = 0n], bits] = [values, signal.width / count];
  return {
    shares: range(count).map((share) => BigInt.asUintN(bits, whole >> BigInt(bits * share))),
    bits,
  };
}
