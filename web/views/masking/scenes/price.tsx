/** What masking costs, by the thesis's published figures. */
import type { ReactNode } from 'react';
import { findPublished } from '../../../core/figures/published/thesis.ts';
import type { PublishedDesign } from '../../../core/figures/published/thesis.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Unrevealed } from '../drawing/parts.tsx';
import { WIDTH } from '../scene.ts';
import type { Scene } from '../scene.ts';

const X = { area: 210, speed: 730 };
const TILE = 66;
const SPEED_WIDTH = 490;

function published(id: string): PublishedDesign {
  const design = findPublished(id);
  if (!design) throw new Error(`The thesis has no figures for ${id}.`);
  return design;
}

const times = (ratio: number): string => counted(Number(ratio.toFixed(ratio < 10 ? 1 : 0)), 'time');
const areaText = (design: PublishedDesign, plain: PublishedDesign): string =>
  `${times(design.slices / plain.slices)} the slices`;
const speedText = (design: PublishedDesign, plain: PublishedDesign): string =>
  `1/${Math.round(plain.mbps / design.mbps)} the throughput`;

interface RowProps {
  title: string;
  /** The name of its kind of masking. */
  scheme?: string;
  y: number;
  design: PublishedDesign;
  plain: PublishedDesign;
  /** 0 shows no figure, 1 the area, and 2 the throughput too. */
  revealed: number;
}

/** Area in tiles the size of the unprotected design, and throughput as a part of its bar. */
function Row({ title, scheme, y, design, plain, revealed }: RowProps): ReactNode {
  const tiles = design.slices / plain.slices;
  const masked = design !== plain;
  const figures = (x: number, ratio: string, detail: string): ReactNode => (
    <>
      <text x={x} y={y + 94} className={masked ? 'strong' : undefined} fontSize={26}>
        {masked ? ratio : detail}
      </text>
      {masked && (
        <text x={x} y={y + 124} className="soft">
          {detail}
        </text>
      )}
    </>
  );
  const rate = `${formatNumber(Math.round(design.mbps * 10) / 10)} Mb/s`;
  return (
    <g className={masked ? 'tone-accent' : 'tone-ink'}>
      <path className="rule" d={`M0 ${y - 12}H${WIDTH}`} />
      <text x={4} y={y + 22} className="strong" fontSize={24}>
        {title}
      </text>
      <text x={4} y={y + 52} className="soft mono">
        {design.id}
      </text>
      <text x={4} y={y + 78} className="soft">
        {scheme}
      </text>
      {revealed < 1 && <Unrevealed x={X.area + TILE / 2} y={y + TILE / 2} />}
      {revealed >= 1 && (
        <>
          {range(Math.ceil(tiles)).map((tile) => (
            <rect
              key={tile}
              className="solid"
              x={X.area + tile * (TILE + 4)}
              y={y}
              width={TILE * Math.min(1, tiles - tile)}
              height={TILE}
              rx={3}
            />
          ))}
          {figures(X.area, areaText(design, plain), `${formatNumber(design.slices)} slices`)}
        </>
      )}
      {revealed < 2 && <Unrevealed x={X.speed + TILE / 2} y={y + TILE / 2} />}
      {revealed >= 2 && (
        <>
          <rect className="cell" x={X.speed} y={y} width={SPEED_WIDTH} height={TILE} rx={3} />
          <rect
            className="solid"
            x={X.speed}
            y={y}
            width={(SPEED_WIDTH * design.mbps) / plain.mbps}
            height={TILE}
          />
          {figures(
            X.speed,
            speedText(design, plain),
            `${rate}${masked ? ':' : ','} ${design.cyclesPerByte} cycles a byte at ${design.mhz} MHz`,
          )}
        </>
      )}
    </g>
  );
}

export const price: Scene = {
  title: 'The price',
  frames: range(4).map((progress) => ({ progress, asking: progress < 2 })),
  kept: ['units'],
  prepare({ units, progress }, _, change) {
    const plain = published(`comb-${units}qr`);
    const threshold = published(`ti-${units}qr`);
    const lowCost = published(`lc-${units}qr`);
    const headings = [
      'What do three shares cost a whole ChaCha20 design, in area and in speed?',
      `With three shares, the design takes ${areaText(threshold, plain)}. What happens to its speed?`,
      `With three shares, the design has ${areaText(threshold, plain)}, and ${speedText(threshold, plain)}.`,
      `Two shares save little area, and are slower still. That design has ${areaText(lowCost, plain)}, and ${speedText(lowCost, plain)}.`,
    ];
    const rows = [
      { title: 'Unprotected', design: plain, revealed: 2 },
      { title: 'Three shares', scheme: 'threshold masking', design: threshold, revealed: progress },
      {
        title: 'Two shares',
        scheme: 'low-cost masking',
        design: lowCost,
        revealed: progress > 2 ? 2 : 0,
      },
    ];
    const sentences = rows
      .filter(({ revealed }) => revealed > 0)
      .map(({ title, design, revealed }) => {
        const speed = revealed > 1 ? `, ${formatNumber(design.mbps)} Mb/s` : '';
        return `${title}: ${formatNumber(design.slices)} slices${speed}.`;
      });
    return {
      heading: headings[progress] ?? '',
      controls: (
        <Segmented
          label="Quarter-round units"
          value={units}
          options={[
            [1, 'One quarter-round unit'],
            [4, 'Four units'],
          ]}
          onChange={(chosen) => change({ units: chosen })}
        />
      ),
      picture: {
        centreX: progress === 2 ? WIDTH : 0,
        published: 'Published: Dani’s thesis, Tables 7 and 8, on an Artix-7.',
        description: sentences.join(' '),
        drawing: (
          <>
            <text x={X.area} y={20} className="soft" fontSize={22}>
              Area, in slices of an Artix-7 FPGA
            </text>
            <text x={X.speed} y={20} className="soft" fontSize={22}>
              Throughput, in megabits a second
            </text>
            {rows.map((row, at) => (
              <Row key={row.title} {...row} plain={plain} y={[56, 200, 370][at] ?? 0} />
            ))}
          </>
        ),
      },
    };
  },
};
