import { scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import { rounded } from '../../../../core/text/numbers.ts';
import { Figure } from '../../../../ui/Figure.tsx';
import { Hotspot } from '../../../../ui/glyphs.tsx';
import { textWidth } from '../../../../ui/plots/labels.ts';
import { logTicks } from '../../../../ui/plots/logTicks.ts';
import type { PlotSize } from '../../../../ui/plots/PlotBox.tsx';
import type { Provenance } from '../../metrics.ts';
import { Arrow } from '../Arrow.tsx';
import { times } from '../captions.ts';
import { RULE, TOLERANCE } from './comparisons.ts';
import type { Factors } from './comparisons.ts';

export interface PairedRow {
  name: string;
  factors: Factors | undefined;
  /** Of our factor, where the rows differ in that. */
  provenance?: Provenance;
  /** In place of the verdict. */
  remark?: string;
  stale?: boolean;
  isMean?: boolean;
  chosen?: boolean;
  onPress?: () => void;
}

interface PairedFactorsProps {
  size: PlotSize;
  title: string;
  /** Of our factors, if they all have the same. */
  provenance?: Provenance;
  /** What our factors are of. */
  method: string;
  rows: readonly PairedRow[];
}

/** The paper's factor and ours in each row, on one logarithmic axis, with the range in which they agree. */
export function PairedFactors({
  size: { width, height, labelSize },
  title,
  provenance,
  method,
  rows,
}: PairedFactorsProps): ReactNode {
  const values = rows.flatMap(({ factors }) =>
    factors ? [factors.published * TOLERANCE, factors.published / TOLERANCE, factors.ours] : [],
  );
  const [low, high] = [Math.min(1, ...values), Math.max(2, ...values)];
  const roomy = width > 32 * labelSize;
  const remarkOf = ({ remark, factors }: PairedRow): string =>
    remark ?? factors?.verdict ?? 'no figure';
  const widest = (texts: string[]): number =>
    Math.max(0, ...texts.map((text) => textWidth(text, labelSize)));
  const oursEnd = width - 6 - (roomy ? widest(rows.map(remarkOf)) + 1.2 * labelSize : 0);
  const paperEnd = oursEnd - 5.1 * labelSize;
  const [left, right] = [widest(rows.map(({ name }) => name)) + 20, paperEnd - 3.6 * labelSize];
  const scale = scaleLog([low, high], [left, right]);
  const ticks = logTicks(low, high, Math.max(4, Math.floor((right - left) / (3 * labelSize))));
  const [top, bottom] = [(roomy ? 3 : 4.3) * labelSize, height - 1.5 * labelSize];
  const pitch = (bottom - top) / rows.length;
  const gap = Math.min(0.2 * pitch, 10);
  const spoken = (row: PairedRow): string =>
    row.factors
      ? `${row.name}: ${times(row.factors.published)} published, ${times(row.factors.ours)} ours (${row.provenance ?? provenance}${row.stale ? ', out of date' : ''}), ${remarkOf(row)}`
      : `${row.name}: not measured`;
  const anyStale = rows.some(({ stale }) => stale);
  return (
    <Figure
      name="Our factors and the paper’s"
      caption={`${title} Solid: published by Diehl et al., 2018. Dashed: ours, ${method}. ${RULE}`}
      description={`${title} ${rows.map(spoken).join('; ')}.`}
      width={width}
      height={height}
    >
      <g className="plot protection paired" fontSize={labelSize}>
        <text x={6} y={0.75 * labelSize} className="strong">
          {title}
          {anyStale && ' (*out of date)'}
        </text>
        <g transform={`translate(6 ${top - 0.85 * labelSize})`}>
          <rect className="agreement" y={-0.5 * labelSize} width={labelSize} height={labelSize} />
          <text x={1.3 * labelSize} className="soft">
            {roomy ? 'where ours would agree' : 'agreement'}
          </text>
        </g>
        {(
          [
            ['paper', 'published', paperEnd, 'tone-block'],
            ['ours', provenance, oursEnd, 'tone-ink'],
          ] as const
        ).map(([name, source, end, tone], place) => (
          <g key={name} className={tone} transform={`translate(${end})`} textAnchor="end">
            <text y={top - 2.1 * labelSize} className="toned strong">
              {name}
            </text>
            <text y={top - 0.85 * labelSize} className="soft">
              {source}
            </text>
            <Arrow
              from={[-2.2 * labelSize, bottom + 0.8 * labelSize]}
              to={[0, bottom + 0.8 * labelSize]}
              hollow={place > 0}
            />
          </g>
        ))}
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(${scale(tick)})`}>
            <path className={tick === 1 ? 'axis' : 'grid'} d={`M0 ${top}V${bottom}`} />
            <text y={bottom + 0.8 * labelSize} textAnchor="middle" className="soft">
              {rounded(tick)}×
            </text>
          </g>
        ))}
        {rows.map((row, place) => {
          const { name, factors, stale, isMean, chosen = false, onPress } = row;
          const y = top + (place + 0.5) * pitch;
          const differs = factors?.verdict !== 'agrees';
          const from = scale((factors?.published ?? 1) / TOLERANCE);
          const to = scale((factors?.published ?? 1) * TOLERANCE);
          return (
            <g key={name} data-factor={name}>
              <path className={isMean ? 'axis' : 'grid'} d={`M0 ${y - pitch / 2}H${width}`} />
              <text x={6} y={y} className={isMean ? 'strong' : undefined}>
                {name}
              </text>
              {factors && (
                <g className="tone-block">
                  <rect
                    className="agreement"
                    x={from}
                    y={y - 2 * gap}
                    width={to - from}
                    height={4 * gap}
                  />
                  <Arrow from={[scale(1), y - gap]} to={[scale(factors.published), y - gap]} />
                  <text x={paperEnd} y={y} textAnchor="end" className="toned">
                    {times(factors.published)}
                  </text>
                </g>
              )}
              <g className={differs ? 'tone-accent' : 'tone-ink'}>
                {factors && (
                  <Arrow from={[scale(1), y + gap]} to={[scale(factors.ours), y + gap]} hollow />
                )}
                <text x={oursEnd} y={y} textAnchor="end" className="toned strong">
                  {stale && '*'}
                  {factors ? times(factors.ours) : '–'}
                </text>
                {row.provenance && (
                  <text x={oursEnd} y={y + 1.2 * labelSize} textAnchor="end" className="soft">
                    {row.provenance}
                  </text>
                )}
                {roomy && (
                  <text x={oursEnd + labelSize} y={y} className={differs ? 'toned' : 'soft'}>
                    {remarkOf(row)}
                  </text>
                )}
              </g>
              {onPress && (
                <Hotspot
                  label={spoken(row)}
                  pressed={chosen}
                  onPress={onPress}
                  x={2}
                  y={y - pitch / 2}
                  width={width - 4}
                  height={pitch}
                />
              )}
            </g>
          );
        })}
      </g>
    </Figure>
  );
}
