import { scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { Hotspot } from '../../../ui/glyphs.tsx';
import { rounded } from '../../../core/text/numbers.ts';
import { Arrow, arrowTone } from './Arrow.tsx';
import type { Choosing } from './Arrow.tsx';
import type { Provenance } from '../metrics.ts';

interface CipherArrowsProps extends Choosing {
  size: PlotSize;
  name: string;
  title: string;
  unit: string;
  provenance: Provenance;
  /** A sentence for the caption of an export. */
  source: string;
  /** The best protected one first. */
  rows: readonly { name: string; label: string; ours: boolean; plain: number; masked: number }[];
}

/** One metric: an arrow for each cipher, with both its figures, and the best protected one first. */
export function CipherArrows({
  size: { width, height, labelSize },
  name: figureName,
  title: metric,
  unit,
  provenance,
  source,
  rows,
  chosen,
  onChoose,
}: CipherArrowsProps): ReactNode {
  const values = rows.flatMap(({ plain, masked }) => [plain, masked]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const room = (value: number): number => textWidth(rounded(value), labelSize) + 12;
  const nameX = 1.9 * labelSize;
  const nameEnd = nameX + Math.max(...rows.map(({ label }) => textWidth(label, labelSize)));
  const scale = scaleLog([low, high], [nameEnd + room(low) + 8, width - room(high) - 4]);
  const top = 3.1 * labelSize;
  const pitch = (height - top - 2) / rows.length;
  const title = `${metric}, ${unit}`;
  const sentences = rows.map(
    ({ label, plain, masked }) => `${label}: from ${rounded(plain)} to ${rounded(masked)} ${unit}`,
  );
  return (
    <Figure
      name={figureName}
      caption={`${title}, from unprotected to protected. ${source}`}
      description={`${title}, the best protected cipher first. ${sentences.join('. ')}.`}
      width={width}
      height={height}
    >
      <g className="plot protection" fontSize={labelSize}>
        <text y={0.75 * labelSize} className="strong">
          {title} ({provenance})
        </text>
        <g transform={`translate(0 ${2.2 * labelSize})`} className="tone-block">
          <text className="soft">unprotected</text>
          <Arrow from={[6.2 * labelSize, 0]} to={[8.4 * labelSize, 0]} ring />
          <text x={8.8 * labelSize} className="soft">
            protected{width > 26 * labelSize && ', best first; log scale'}
          </text>
        </g>
        {rows.map(({ name, label, ours, plain, masked }, place) => {
          const y = top + (place + 0.5) * pitch;
          const figure = (value: number, other: number, className: string): ReactNode => (
            <text
              x={scale(value) + (value < other ? -9 : 9)}
              y={y}
              textAnchor={value < other ? 'end' : 'start'}
              className={className}
            >
              {rounded(value)}
            </text>
          );
          return (
            <g key={name} className={arrowTone(ours, name === chosen)} data-cipher={name}>
              <path className="grid" d={`M0 ${y - pitch / 2}H${width}`} />
              <text x={1.4 * labelSize} y={y} textAnchor="end" className="soft">
                {place + 1}
              </text>
              <text x={nameX} y={y} className={ours ? 'toned strong' : undefined}>
                {label}
              </text>
              {figure(plain, masked, 'soft')}
              <Arrow from={[scale(plain), y]} to={[scale(masked), y]} ring />
              {figure(masked, plain, 'strong')}
              <Hotspot
                label={sentences[place] ?? name}
                pressed={name === chosen}
                onPress={() => onChoose(name)}
                x={2}
                y={y - pitch / 2}
                width={width - 4}
                height={pitch}
              />
            </g>
          );
        })}
      </g>
    </Figure>
  );
}
