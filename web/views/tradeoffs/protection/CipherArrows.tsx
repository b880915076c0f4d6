import { scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { Hotspot } from '../../../ui/glyphs.tsx';
import { rounded } from '../../../core/text/numbers.ts';
import { Arrow, arrowTone } from './Arrow.tsx';
import type { Choosing } from './Arrow.tsx';
import { ranked } from './costs.ts';
import type { Cost } from './costs.ts';

/** One metric: an arrow for each cipher, with both its figures, and the best protected one first. */
export function CipherArrows({
  size: { width, height, labelSize },
  cost,
  chosen,
  onChoose,
}: { size: PlotSize; cost: Cost } & Choosing): ReactNode {
  const rows = ranked(cost, 'masked');
  const values = rows.flatMap(({ plain, masked }) => [plain, masked]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const room = (value: number): number => textWidth(rounded(value), labelSize) + 12;
  const nameX = 1.9 * labelSize;
  const nameEnd = nameX + Math.max(...rows.map(({ cipher }) => textWidth(cipher.name, labelSize)));
  const scale = scaleLog([low, high], [nameEnd + room(low) + 8, width - room(high) - 4]);
  const top = 3.1 * labelSize;
  const pitch = (height - top - 2) / rows.length;
  const title = `${cost.label}, ${cost.unit}`;
  const sentences = rows.map(
    ({ cipher, plain, masked }) =>
      `${cipher.name}: from ${rounded(plain)} to ${rounded(masked)} ${cost.unit}`,
  );
  return (
    <Figure
      name="Eleven ciphers"
      caption={`${title}, from unprotected to protected. Published by Diehl et al., 2018, on a Spartan-6.`}
      description={`${title}, the best protected cipher first. ${sentences.join('. ')}.`}
      width={width}
      height={height}
    >
      <g className="plot protection" fontSize={labelSize}>
        <text y={0.75 * labelSize} className="strong">
          {title} (published)
        </text>
        <g transform={`translate(0 ${2.2 * labelSize})`} className="tone-block">
          <text className="soft">unprotected</text>
          <Arrow from={[6.2 * labelSize, 0]} to={[8.4 * labelSize, 0]} ring />
          <text x={8.8 * labelSize} className="soft">
            protected{width > 26 * labelSize && ', best first; log scale'}
          </text>
        </g>
        {rows.map(({ cipher: { name }, plain, masked, ranks }, place) => {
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
            <g key={name} className={arrowTone(false, name === chosen)} data-cipher={name}>
              <path className="grid" d={`M0 ${y - pitch / 2}H${width}`} />
              <text x={1.4 * labelSize} y={y} textAnchor="end" className="soft">
                {ranks.masked}
              </text>
              <text x={nameX} y={y}>
                {name}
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
