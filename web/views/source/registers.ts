/** Which instance declares each register, and how many bits each holds. */
import type { SignalInfo } from '../../../build/engine/engine.js';
import type { Instance } from '../../core/instance.ts';
import { ownerOf } from './place.ts';

export interface Registers {
  declaredBy: (instance: Instance) => SignalInfo[];
  /** Includes the bits of the instances inside it. */
  bitsIn: (instance: Instance) => number;
}

export function totalBits(signals: SignalInfo[]): number {
  return signals.reduce((total, { width }) => total + width, 0);
}

export function indexRegisters(top: Instance, signals: Iterable<SignalInfo>): Registers {
  const owned = new Map<Instance, SignalInfo[]>();
  for (const signal of signals) {
    if (signal.kind !== 'register') continue;
    const owner = ownerOf(top, signal.name);
    owned.set(owner, [...(owned.get(owner) ?? []), signal]);
  }
  const declaredBy = (instance: Instance): SignalInfo[] => owned.get(instance) ?? [];
  const bitsIn = (instance: Instance): number =>
    instance.children.reduce(
      (total, child) => total + bitsIn(child),
      totalBits(declaredBy(instance)),
    );
  return { declaredBy, bitsIn };
}
