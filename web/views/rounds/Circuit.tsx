import type { ReactNode } from 'react';
import type { Working } from '../../../build/engine/engine.js';
import { wordHex } from '../../core/text/hex.ts';
import { QuarterCircuit } from '../../hardware/quarter-round/QuarterCircuit.tsx';
import type { QuarterCircuitProps } from '../../hardware/quarter-round/QuarterCircuit.tsx';

interface CircuitProps extends Omit<QuarterCircuitProps, 'inputs' | 'steps'> {
  inputs: readonly number[];
  workings: readonly Working[];
}

/** The quarter round with its values. */
export function Circuit({ inputs, workings, ...rest }: CircuitProps): ReactNode {
  const steps = workings.map(({ operation, result }) => ({ operation, label: wordHex(result) }));
  return <QuarterCircuit {...rest} inputs={inputs.map(wordHex)} steps={steps} />;
}
