import { memo, useId, useMemo } from 'react';
import type { ReactNode } from 'react';
import { Figure } from '../../ui/Figure.tsx';
import { Label } from '../../ui/glyphs.tsx';
import type { Size } from '../../ui/useSize.ts';
import { PHASES, rowName } from './blockSpans.ts';
import type { Phase, Span } from './blockSpans.ts';
import {
  axisHeight,
  CycleAxis,
  CycleCursor,
  cycleScale,
} from '../../hardware/waveform/CycleChart.tsx';
import type { CycleScale } from '../../hardware/waveform/CycleChart.tsx';
import type { CycleWindow } from '../../hardware/waveform/cycleWindow.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

const TALLEST_ROW = 36;
const PHASE_NAMES = Object.entries(PHASES) as [Phase, string][];

/** A page may have thousands of bars, and long numbers are slow to write and to parse. */
const hundredths = (value: number): number => Math.round(100 * value) / 100;

/** Besides its colour, each phase has a shape: a stall is a thin line, and set-up is hatched. */
function phasePath(phase: Phase, x: number, y: number, width: number, height: number): string {
  const inset = phase === 'stall' ? height * 0.36 : 0;
  const across = hundredths(width);
  return `M${hundredths(x)} ${hundredths(y + inset)}h${across}v${hundredths(height - 2 * inset)}h${-across}z`;
}

interface BarsProps {
  spans: Span[];
  scale: CycleScale;
  height: number;
  labelSize: number;
  hatch: string;
}

const Bars = memo(function Bars({ spans, scale, height, labelSize, hatch }: BarsProps): ReactNode {
  const blocks = [...new Set(spans.map(({ block }) => block))].sort((a, b) => a - b);
  const top = axisHeight(labelSize);
  const pitch = Math.min(TALLEST_ROW, (height - top - 2) / blocks.length);
  const rowHeight = pitch - Math.min(4, pitch * 0.16);
  const labelEvery = Math.ceil((labelSize * 1.1) / pitch);
  const rows = new Map(blocks.map((block, row) => [block, row]));
  const rowY = (block: number): number => top + 1 + (rows.get(block) ?? 0) * pitch;
  const cycleWidth = scale(1) - scale(0);
  const widthOf = ({ first, last }: Span): number => (last + 1 - first) * cycleWidth;
  const [left = 0] = scale.range();
  const numbered = spans.filter(
    (span) => span.round && rowHeight >= labelSize && widthOf(span) >= labelSize * 1.35,
  );

  const path = (phase: Phase): string =>
    spans
      .filter((span) => span.phase === phase)
      .map((span) =>
        phasePath(
          phase,
          scale(span.first),
          rowY(span.block),
          Math.max(
            1.5,
            widthOf(span) - ((span.round || phase === 'hash') && widthOf(span) > 5 ? 1 : 0),
          ),
          rowHeight,
        ),
      )
      .join('');

  return (
    <g fontSize={labelSize}>
      {PHASE_NAMES.map(([phase]) => (
        <path
          key={phase}
          className={`phase-${phase}`}
          data-phase={phase}
          fill={hatch}
          d={path(phase)}
        />
      ))}
      {numbered.map((span, place) => (
        <Label
          key={place}
          className={span.phase === 'rounds' ? 'inverse' : ''}
          x={scale(span.first) + widthOf(span) / 2}
          y={rowY(span.block) + rowHeight / 2}
        >
          {span.round}
        </Label>
      ))}
      {blocks
        .filter((block, row) => row % labelEvery === 0 && rowY(block) + labelSize * 0.7 < height)
        .map((block, place) => (
          <Label
            key={place}
            x={left - 10}
            y={rowY(block) + Math.max(rowHeight, labelSize * 0.6) / 2}
            textAnchor="end"
          >
            {rowName(block)}
          </Label>
        ))}
    </g>
  );
});

const Legend = memoByValue(function Legend({
  x,
  y,
  across,
  labelSize,
  hatch,
  hashes,
}: {
  x: number;
  y: number;
  across: number;
  labelSize: number;
  hatch: string;
  hashes: boolean;
}): ReactNode {
  const shown = PHASE_NAMES.filter(([phase]) => hashes || phase !== 'hash');
  return shown.map(([phase, name], index) => (
    <g
      key={phase}
      fontSize={labelSize}
      transform={`translate(${x + index * across} ${y + (across ? 0 : index * (labelSize + (hashes ? 5 : 10)))})`}
    >
      <path className={`phase-${phase}`} fill={hatch} d={phasePath(phase, 0, -7, 16, 14)} />
      <text x={21}>{name}</text>
    </g>
  ));
});

function describe(spans: Span[], cycle: number): string {
  const now = spans
    .filter(({ first, last }) => first <= cycle && cycle <= last)
    .sort((left, right) => left.block - right.block);
  return `In cycle ${cycle}: ${now.map(({ block, phase }) => `${rowName(block)}, ${PHASES[phase]}`).join('; ') || 'no block'}.`;
}

interface BlockChartProps {
  title: string;
  spans: Span[];
  window: CycleWindow;
  cycle: number;
  size: Size;
  labelSize: number;
  onSeek: (cycle: number) => void;
}

/** One row for each block, one column for each cycle. A number in a bar is a round. */
export function BlockChart({
  title,
  spans,
  window,
  cycle,
  size: { width, height },
  labelSize,
  onSeek,
}: BlockChartProps): ReactNode {
  const hatchId = useId().replace(/\W/g, '');
  const hatch = `url(#${hatchId})`;
  const narrow = width < 600;
  const hashes = useMemo(() => spans.some(({ phase }) => phase === 'hash'), [spans]);
  const digits = String(Math.max(...spans.slice(-4).map(({ block }) => block))).length;
  const left = labelSize * (4.2 + 0.6 * Math.max(digits, hashes ? 2 : 1));
  const right = width - (narrow ? 2 : labelSize * 5.4);
  const bottom = height - (narrow ? 26 : 2);
  const scale = useMemo(() => cycleScale(window, left, right), [window, left, right]);

  return (
    <Figure
      name="Block chart"
      caption={`${title}: what each block does in each cycle, simulated. A number in a bar is a round.`}
      description={() => describe(spans, cycle)}
      width={width}
      height={height}
    >
      <defs>
        <pattern
          id={hatchId}
          width={6}
          height={6}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect className="hatch" width={2} height={6} />
        </pattern>
      </defs>
      <CycleAxis scale={scale} height={bottom} labelSize={labelSize} />
      <Bars spans={spans} scale={scale} height={bottom} labelSize={labelSize} hatch={hatch} />
      <CycleCursor
        scale={scale}
        cycle={cycle}
        top={axisHeight(labelSize) - 1}
        bottom={bottom}
        onSeek={onSeek}
      />
      <Legend
        x={narrow ? 0 : right + 12}
        y={narrow ? height - 12 : axisHeight(labelSize) + 10}
        across={narrow ? width / (hashes ? 6 : 5) : 0}
        hashes={hashes}
        labelSize={narrow ? 12 : labelSize}
        hatch={hatch}
      />
    </Figure>
  );
}
