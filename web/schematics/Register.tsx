import { useContext } from 'react';
import type { ReactNode } from 'react';
import { Hotspot, RegisterBar } from '../ui/glyphs.tsx';
import type { Box, Tone } from '../ui/glyphs.tsx';
import { SchematicContext } from './context.ts';
import { memoByValue } from '../ui/memoByValue.ts';

export const BAR_WIDTH = 10;

interface RegisterTargetProps extends Box {
  name: string;
  signal: string;
}

/** The area to press to inspect a register. */
export function RegisterTarget({ name, signal, ...box }: RegisterTargetProps): ReactNode {
  const { selected, onSelect } = useContext(SchematicContext);
  return (
    onSelect && (
      <Hotspot
        {...box}
        label={`${name} register`}
        pressed={selected === signal}
        onPress={() => onSelect(signal)}
      />
    )
  );
}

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
