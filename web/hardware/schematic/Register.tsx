import type { ReactNode } from 'react';
import { RegisterBar } from '../../ui/glyphs.tsx';
import type { Tone } from '../../ui/glyphs.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';
import { Target } from './Target.tsx';
import type { TargetProps } from './Target.tsx';

export const BAR_WIDTH = 10;

/** The area to press to inspect a register. */
export const RegisterTarget = memoByValue(function RegisterTarget({
  name,
  ...target
}: TargetProps): ReactNode {
  return <Target {...target} name={`${name} register`} />;
});

interface RegisterProps {
  name: string;
  signal: string;
  /** The bar's left edge and its middle. */
  x: number;
  y: number;
  height: number;
  tone?: Tone;
  /** How far the area to press reaches beyond the bar, to take in a label or a value. */
  reach?: readonly [left: number, right: number];
}

export const Register = memoByValue(function Register({
  name,
  signal,
  x,
  y,
  height,
  tone,
  reach: [left, right] = [10, 10],
}: RegisterProps): ReactNode {
  const top = y - height / 2;
  return (
    <>
      <RegisterBar x={x} y={top} width={BAR_WIDTH} height={height} tone={tone} />
      <RegisterTarget
        name={name}
        signal={signal}
        x={x - left}
        y={top - 3}
        width={left + BAR_WIDTH + right}
        height={height + 6}
      />
    </>
  );
});
