import type { ReactNode } from 'react';
import { roundKind } from '../../hardware/snapshots/snapshot.ts';
import { Adder, Label, lit, Wire, Xor } from '../../ui/glyphs.tsx';
import type { Tone } from '../../ui/glyphs.tsx';
import { translate } from './layout.ts';
import type { Layout } from './layout.ts';
import { range } from '../../core/range.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

const Y = 92;

interface RoundMapProps {
  layout: Layout;
  rounds: number;
  /** The current round, from 0, followed by the addition and the serialisation. -1 is the input. */
  current: number;
}

/** The whole block function in one line, to show how far along it a frame is. */
export const RoundMap = memoByValue(function RoundMap({
  layout,
  rounds,
  current,
}: RoundMapProps): ReactNode {
  const wide = layout.shape === 'wide';
  const [left, tail, spacing] = wide ? [100, 270, 90] : [20, 130, 42];
  const end = layout.width - tail;
  const pitch = (end - left) / rounds;
  const width = Math.min(pitch - (wide ? 8 : 3), 56);
  const [addX, bytesX, xorX] = [end + spacing * 0.4, end + spacing * 1.4, end + spacing * 2.4];
  const toneOf = (place: number): Tone =>
    place === current ? 'tone-accent' : lit(place < current);
  const [start, fork] = [wide ? 78 : 0, left - 12];
  const reached = current < rounds ? left + (current + 0.5) * pitch : bytesX;
  return (
    <g transform={translate([0, layout.strip])}>
      <Wire
        points={[
          [start, Y],
          [layout.width - 2, Y],
        ]}
        tone="tone-idle"
      />
      <Wire
        points={[
          [fork, Y],
          [fork, Y - 52],
          [addX, Y - 52],
          [addX, Y - 15],
        ]}
        tone={toneOf(rounds)}
      />
      {current >= 0 && (
        <Wire
          points={[
            [start, Y],
            [reached, Y],
          ]}
          tone="tone-ink"
          plain
        />
      )}
      <Label className="soft" x={(left + end) / 2} y={Y - 68}>
        {wide
          ? `the input is kept aside during ${rounds} rounds, on columns and diagonals in turn`
          : `the input is kept aside during ${rounds} rounds`}
      </Label>
      {range(rounds).map((round) => {
        const x = left + (round + 0.5) * pitch;
        const lean = roundKind(round + 1) === 'diagonal' ? Math.min(6, width / 4) : 0;
        const strokes = width > 30 ? [-8, 0, 8] : [0];
        return (
          <g key={round} className={toneOf(round)}>
            <rect className="part" x={x - width / 2} y={Y - 20} width={width} height={40} rx={5} />
            <path
              className="wire"
              d={strokes.map((dx) => `M${x + dx - lean} ${Y - 11}l${2 * lean} 22`).join('')}
            />
            {(pitch > 30 || round === current) && (
              <Label className={round === current ? 'strong' : 'soft'} x={x} y={Y + 40}>
                {round + 1}
              </Label>
            )}
          </g>
        );
      })}
      <Adder x={addX} y={Y} radius={15} tone={toneOf(rounds)} />
      <g className={toneOf(rounds + 1)}>
        <rect className="part" x={bytesX - 15} y={Y - 15} width={30} height={30} rx={5} />
        <path
          className="wire"
          d={`M${bytesX - 9} ${Y - 3}h16l-6 -6M${bytesX + 9} ${Y + 3}h-16l6 6`}
        />
      </g>
      <Xor x={xorX} y={Y} radius={15} tone="tone-idle" />
      {wide && (
        <>
          <text className={current < 0 ? 'strong' : 'soft'} x={28} y={Y}>
            input
          </text>
          <Label className="soft" x={addX} y={Y + 40}>
            add
          </Label>
          <Label className={current > rounds ? 'strong' : 'soft'} x={bytesX} y={Y + 40}>
            to bytes
          </Label>
          <Label className="soft" x={xorX} y={Y + 40}>
            XOR
          </Label>
        </>
      )}
    </g>
  );
});
