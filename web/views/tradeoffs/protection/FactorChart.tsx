import { scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { Hotspot } from '../../../ui/glyphs.tsx';
import { rounded } from '../../../core/text/numbers.ts';
import { logTicks } from '../../../ui/plots/logTicks.ts';
import { Arrow, arrowTone } from './Arrow.tsx';
import type { Choosing } from './Arrow.tsx';
import { meanFactor, ranked } from './costs.ts';
import type { Cost } from './costs.ts';
import { maskedName } from './names.ts';
import { BASES, factorOf, isStale, rankedPairs } from './ratios.ts';
import { times, verbOf } from './captions.ts';

interface FactorRow {
  name: string;
  /** In place of the name, where there is room. */
  title?: string;
  kind: 'cipher' | 'mean' | 'ours';
  /** One for each column. */
  factors: { factor: number | undefined; text: string; stale?: boolean }[];
}

function rowsOf(cost: Cost): FactorRow[] {
  const known = (factor: number): FactorRow['factors'] => [{ factor, text: times(factor) }];
  return [
    ...ranked(cost, 'factor').map(({ cipher, factor }): FactorRow => ({
      name: cipher.name,
      kind: 'cipher',
      factors: known(factor),
    })),
    { name: 'Average', kind: 'mean', factors: known(meanFactor(cost)) },
    ...rankedPairs(cost.id).map((pair): FactorRow => ({
      name: pair.masked.id,
      title: maskedName(pair.masked),
      kind: 'ours',
      factors: BASES[cost.id].map((basis) => {
        const factor = factorOf(pair, basis);
        return factor === undefined
          ? { factor, text: '–' }
          : { factor, text: times(factor), stale: isStale(pair, basis) };
      }),
    })),
  ];
}

/** The height of the heading above our pairs, in rows. */
const BREAK = 2.2;
/** A narrower chart, in letter sizes, labels our pairs by id. */
const TITLES_FROM = 38;

/** One metric: every factor on one logarithmic axis, the paper's ciphers above and our pairs below. */
export function FactorChart({
  size: { width, height, labelSize },
  cost,
  chosen,
  onChoose,
}: { size: PlotSize; cost: Cost } & Choosing): ReactNode {
  const rows = rowsOf(cost);
  const bases = BASES[cost.id];
  const factors = rows.flatMap((row) => row.factors.flatMap(({ factor }) => factor ?? []));
  const [low, high] = [Math.min(1, ...factors), Math.max(...factors)];
  const column = 5.2 * labelSize;
  const labelOf = ({ name, title = name }: FactorRow): string =>
    width > TITLES_FROM * labelSize ? title : name;
  const left = Math.max(...rows.map((row) => textWidth(labelOf(row), labelSize))) + 16;
  const right = width - 2 * column - 4;
  const scale = scaleLog([low, high], [left, right]);
  const ticks = logTicks(low, high, Math.max(2, Math.floor((right - left) / (2.6 * labelSize))));
  const [top, bottom] = [1.6 * labelSize, height - 1.5 * labelSize];
  const pitch = (bottom - top) / (rows.length + BREAK);
  const firstOurs = rows.findIndex(({ kind }) => kind === 'ours');
  const breakY = top + firstOurs * pitch;
  const oursY = breakY + BREAK * pitch;
  const columnEnd = (place: number): number => width - 6 - (1 - place) * column;
  const spoken = ({ name, kind, factors: own }: FactorRow): string =>
    `${name}: ${own
      .map(({ factor, text, stale }, place) => {
        const basis = kind === 'ours' ? bases[place] : undefined;
        return (
          (factor === undefined ? 'no figure' : text) +
          (stale ? ' stale' : '') +
          (basis ? ` (${basis.label}, ${basis.provenance})` : '')
        );
      })
      .join(', ')}`;
  const standIn = bases[0].provenance === 'simulated';
  const anyStale = rows.some((row) => row.factors.some(({ stale }) => stale));
  const title = `${cost.label} ${verbOf(cost)} by`;
  return (
    <Figure
      name="Cost factors"
      caption={`${title} these factors under protection. Eleven ciphers: published by Diehl et al., 2018. ChaCha20: ${standIn ? 'simulated bit flips, in place of power' : 'as each column is marked'}.`}
      description={`${title}: ${rows.map(spoken).join('; ')}.`}
      width={width}
      height={height}
    >
      <g className="plot protection" fontSize={labelSize}>
        <text x={6} y={0.75 * labelSize} className="strong">
          {title}
        </text>
        <text x={columnEnd(1)} y={0.75 * labelSize} textAnchor="end" className="soft">
          published
        </text>
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(${scale(tick)})`}>
            <path
              className={tick === 1 ? 'axis' : 'grid'}
              d={`M0 ${top}V${breakY}M0 ${oursY}V${bottom}`}
            />
            <text y={bottom + 0.8 * labelSize} textAnchor="middle" className="soft">
              {rounded(tick)}×
            </text>
          </g>
        ))}
        <path
          className="corrected"
          d={`M${scale(meanFactor(cost))} ${top}V${breakY}m0 ${BREAK * pitch}V${bottom}`}
        />
        <g transform={`translate(0 ${oursY - 0.75 * labelSize})`} className="tone-share-2">
          <path className="divider" d={`M0 ${breakY - oursY + 0.75 * labelSize + 3}H${width}`} />
          <text x={6} className="strong toned">
            {standIn
              ? width > 28 * labelSize
                ? 'ChaCha20: bit flips, not power'
                : 'ChaCha20’s switching'
              : 'ChaCha20'}
            {anyStale && ' (*stale)'}
          </text>
          {bases.map(({ label, provenance }, place) => (
            <g key={label} transform={`translate(${columnEnd(place)})`} textAnchor="end">
              <text y={-1.2 * labelSize} className="toned strong">
                {label}
              </text>
              <text className="soft">{provenance}</text>
            </g>
          ))}
        </g>
        {rows.map((row, place) => {
          const { name, kind } = row;
          const ours = kind === 'ours';
          const y = top + (place + 0.5 + (ours ? BREAK : 0)) * pitch;
          return (
            <g
              key={name}
              className={kind === 'mean' ? 'tone-ink' : arrowTone(ours, name === chosen)}
              data-factor={name}
            >
              {ours && <path className="grid" d={`M0 ${y - pitch / 2}H${width}`} />}
              <text x={6} y={y} className={kind === 'mean' ? 'strong' : undefined}>
                {labelOf(row)}
              </text>
              {row.factors.map(({ factor, text, stale }, basis) => {
                const arrowY = ours ? y + (basis - 0.5) * 9 : y;
                return (
                  <g key={basis}>
                    {factor !== undefined && (
                      <Arrow
                        from={[scale(1), arrowY]}
                        to={[scale(factor), arrowY]}
                        hollow={basis > 0}
                      />
                    )}
                    <text
                      x={columnEnd(ours ? basis : 1)}
                      y={y}
                      textAnchor="end"
                      className={kind === 'cipher' ? undefined : 'strong'}
                    >
                      {stale && '*'}
                      {text}
                    </text>
                  </g>
                );
              })}
              {kind !== 'mean' && (
                <Hotspot
                  label={spoken(row)}
                  pressed={name === chosen}
                  onPress={() => onChoose(name)}
                  x={2}
                  y={y - pitch / 2}
                  width={width - 4}
                  height={pitch}
                />
              )}
            </g>
          );
        })}
        <g className="tone-share-2" transform={`translate(0 ${bottom + 0.8 * labelSize})`}>
          {bases.map(({ label }, place) => (
            <Arrow
              key={label}
              from={[columnEnd(place) - 2.6 * labelSize, 0]}
              to={[columnEnd(place), 0]}
              hollow={place > 0}
            />
          ))}
        </g>
      </g>
    </Figure>
  );
}
