import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import type { ReactNode } from 'react';
import type { Spread } from '../../../build/engine/engine.js';
import { Label } from '../../ui/glyphs.tsx';
import { counted } from '../../core/text/numbers.ts';
import { range } from '../../core/range.ts';
import { item } from './stateWords.ts';

const HALF = 256;
const BIT_TICKS = [0, 64, 128, 192, 256, 320];

interface DiffusionCurveProps {
  width: number;
  height: number;
  spreads: readonly Spread[];
  /** Later rounds are left undrawn, so that a class can guess them. */
  round: number;
}

export function DiffusionCurve({ width, height, spreads, round }: DiffusionCurveProps): ReactNode {
  const rounds = spreads.length - 1;
  const shown = spreads.slice(0, round + 1);
  const { bits, words } = item(spreads, round);
  const [left, right, top, bottom] = [48, width - 16, 100, height - 65];
  const highest = Math.max(320, ...spreads.map(({ mostBits }) => mostBits));
  const x = scaleLinear([0, rounds], [left + 10, right]);
  const y = scaleLinear([0, highest], [bottom, top]);
  const curve = line<Spread>(
    (_, index) => x(index),
    (spread) => y(spread.bits),
  );
  const band = area<Spread>(
    (_, index) => x(index),
    (spread) => y(spread.fewestBits),
    (spread) => y(spread.mostBits),
  );
  const legendX = right - 290;
  const legendY = y(32);
  return (
    <g>
      <text
        className="strong toned tone-accent"
        x={left + 70}
        y={42}
        fontSize={56}
        textAnchor="end"
        data-testid="differing"
      >
        {bits}
      </text>
      <text x={left + 82} y={48} fontSize={24}>
        of 512 bits, in {counted(words, 'word')}
      </text>
      {BIT_TICKS.map((tick) => (
        <g key={tick}>
          <path className={tick === HALF ? 'guide' : 'rule'} d={`M${left} ${y(tick)}H${right}`} />
          <text className="soft" x={left - 8} y={y(tick)} textAnchor="end">
            {tick}
          </text>
        </g>
      ))}
      {range(rounds + 1)
        .filter((tick) => rounds <= 12 || tick % 2 === 0)
        .map((tick) => (
          <Label key={tick} className="soft" x={x(tick)} y={bottom + 20}>
            {tick}
          </Label>
        ))}
      <Label className="soft" x={(left + right) / 2} y={bottom + 46}>
        Rounds done
      </Label>
      <path className="band" d={band(shown) ?? ''} />
      <g className="tone-accent">
        <path className="wire" d={curve(shown) ?? ''} />
        {shown.map((spread, index) => (
          <circle
            key={index}
            className="solid"
            cx={x(index)}
            cy={y(spread.bits)}
            r={index === round ? 8 : 4.5}
            data-testid="point"
          />
        ))}
      </g>
      <path className="guide" d={`M${legendX} ${y(96)}h30`} />
      <text x={legendX + 40} y={y(96)}>
        half, as for unrelated states
      </text>
      <rect className="band" x={legendX} y={legendY - 9} width={30} height={18} />
      <text x={legendX + 40} y={legendY}>
        range for any flipped bit
      </text>
    </g>
  );
}
