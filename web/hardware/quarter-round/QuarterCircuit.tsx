import type { ReactNode } from 'react';
import type { Operation } from '../../../build/engine/engine.js';
import { Adder, Hotspot, Junction, Label, lit, Rotation, Wire, Xor } from '../../ui/glyphs.tsx';
import type { Tone } from '../../ui/glyphs.tsx';

export const LETTERS = ['a', 'b', 'c', 'd'] as const;

/** The height of each word's wire. */
export const rowMiddle = (row: number): number => 77 + 90 * row;

/**
 * For the add, XOR and rotate of each line: the x offsets of the symbol and of its value's centre.
 */
const SYMBOL_X = [0, 36, 90];
const VALUE_X = [52, -2, 91];
const RADIUS = 15;

export interface CircuitStep {
  operation: Operation;
  /** Its result, or its number. */
  label: string;
  /** Names it as a button. */
  name?: string;
}

export interface QuarterCircuitProps {
  title: string;
  inputs: readonly string[];
  steps: readonly CircuitStep[];
  /** How many of the operations are done. */
  done: number;
  /** Whether to highlight the last one done. */
  highlightsLast: boolean;
  tone: Tone;
  /** Shows only the half that holds the current operation. */
  narrow: boolean;
  /** Makes each operation a button, and shows every label. */
  onPress?: (index: number) => void;
}

/** Above the two upper wires and below the two lower, where no wire crosses. */
function valueY(row: number): number {
  return rowMiddle(row) + (row < 2 ? -32 : 32);
}

/** The quarter round as four wires, with each value beside the operation that makes it. */
export function QuarterCircuit({
  title,
  inputs,
  steps,
  done,
  highlightsLast,
  tone,
  narrow,
  onPress,
}: QuarterCircuitProps): ReactNode {
  const first = narrow && done > 6 ? 6 : 0;
  const shown = steps.slice(first, narrow ? first + 6 : undefined);
  const [left, pitch, right] = narrow ? [150, 200, 536] : [130, 138, 682];
  const lineX = (index: number): number => left + Math.floor(index / 3) * pitch;
  const symbolX = (index: number): number => lineX(index) + (SYMBOL_X[index % 3] ?? 0);
  const doneHere = done - first;

  /** A wire is lit as far as the next operation that will change its word. */
  function reach(row: number): number {
    const next = shown.findIndex(
      ({ operation }, index) => index >= doneHere && operation.target === row,
    );
    return next < 0 ? right : symbolX(next);
  }

  return (
    <g data-testid="circuit">
      <text className="strong" x={24} y={16}>
        {title}
        {narrow && `, operations ${first + 1}–${first + 6}`}
      </text>
      {LETTERS.map((letter, row) => {
        const y = rowMiddle(row);
        const input = steps.slice(0, first).findLast(({ operation }) => operation.target === row);
        return (
          <g key={letter}>
            <Label className="strong" x={10} y={y} fontSize={24}>
              {letter}
            </Label>
            <Wire
              points={[
                [24, y],
                [right, y],
              ]}
              tone={lit(reach(row) === right, tone)}
            />
            {reach(row) < right && (
              <Wire
                points={[
                  [24, y],
                  [reach(row), y],
                ]}
                tone={tone}
                plain
              />
            )}
            <text className="mono" x={24} y={y - 16} data-testid="input">
              {input?.label ?? inputs[row]}
            </text>
          </g>
        );
      })}
      {shown.map(({ operation, label, name = label }, index) => {
        const [x, y] = [symbolX(index), rowMiddle(operation.target)];
        const current = highlightsLast && index === doneHere - 1;
        const sourceY = operation.kind === 'rotate' ? y : rowMiddle(operation.source);
        const halo = operation.kind === 'rotate' ? 30 : 22;
        const Gate = operation.kind === 'add' ? Adder : Xor;
        return (
          <g key={index} className={current ? 'tone-accent' : lit(index < doneHere, tone)}>
            {current && (
              <rect className="wash" x={x - halo} y={y - 21} width={2 * halo} height={42} rx={21} />
            )}
            {operation.kind === 'rotate' ? (
              <Rotation x={x} y={y} bits={operation.bits} />
            ) : (
              <>
                <Wire
                  points={[
                    [x, sourceY],
                    [x, y + Math.sign(sourceY - y) * RADIUS],
                  ]}
                />
                <Junction x={x} y={sourceY} />
                <Gate x={x} y={y} radius={RADIUS} />
              </>
            )}
            {(index < doneHere || onPress) && (
              <Label
                className={current ? 'mono strong toned' : 'mono'}
                x={lineX(index) + (VALUE_X[index % 3] ?? 0)}
                y={valueY(operation.target)}
                data-testid="value"
              >
                {label}
              </Label>
            )}
            {onPress && (
              <Hotspot
                x={x - halo - 4}
                y={y - 25}
                width={2 * halo + 8}
                height={50}
                label={name}
                pressed={current}
                onPress={() => onPress(first + index)}
              />
            )}
          </g>
        );
      })}
    </g>
  );
}
