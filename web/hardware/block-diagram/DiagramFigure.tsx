import type { ReactNode } from 'react';
import { Figure } from '../../ui/Figure.tsx';
import { Junction, Label, Wire } from '../../ui/glyphs.tsx';
import type { Point } from '../../ui/glyphs.tsx';
import { textWidth } from '../../ui/plots/labels.ts';
import type { Block } from './blocks.ts';
import { BlockShape, Outline } from './BlockShape.tsx';
import type { Lighting, Presses } from './BlockShape.tsx';
import { SLIDE } from './layout.ts';
import type { Layout, Route } from './layout.ts';
import { memoByValue } from '../../ui/memoByValue.ts';
import './blockDiagram.css';

const LEGEND_HEIGHT = 30;
const KEY_WIDTH = 38;
/** A small level is enlarged, but no more than this. */
const MOST_ZOOM = 1.4;

interface LineProps extends Partial<Route> {
  points: Point[];
  isData: boolean;
  lit?: boolean;
}

const Line = memoByValue(function Line({
  points,
  junctions = [],
  label,
  isData,
  lit = false,
}: LineProps): ReactNode {
  return (
    <g className={`link ${isData ? 'data' : 'control'}${lit ? ' lit' : ''}`}>
      <Wire points={points} />
      {junctions.map(([x, y], place) => (
        <Junction key={place} x={x} y={y} />
      ))}
      {label && (
        <Label x={label.centre[0]} y={label.centre[1]} className="soft">
          {label.text}
        </Label>
      )}
    </g>
  );
});

const Legend = memoByValue(function Legend({
  litMeans,
  labelled,
  y,
}: {
  litMeans: string;
  labelled: boolean;
  y: number;
}): ReactNode {
  const box = { x: 2, y: -10, width: 28, height: 20 };
  const points: Point[] = [
    [0, 0],
    [30, 0],
  ];
  const keys: [string, ReactNode][] = [
    ['register', <Outline kind="register" {...box} />],
    ['instance', <Outline kind="instance" {...box} />],
    [litMeans, <Outline kind="instance" lit {...box} />],
    [labelled ? 'data, in bits' : 'data', <Line points={points} isData />],
    ['control', <Line points={points} isData={false} />],
    ['Clock and reset are not drawn.', null],
  ];
  const starts = [0];
  for (const [text] of keys)
    starts.push((starts.at(-1) ?? 0) + KEY_WIDTH + textWidth(text, 18) + 16);
  return keys.map(([text, sample], place) => (
    <g key={text} transform={`translate(${starts[place]} ${y})`}>
      {sample}
      <text x={sample ? KEY_WIDTH : 0} className="soft">
        {text}
      </text>
    </g>
  ));
});

interface DiagramFigureProps {
  name: string;
  caption: string;
  description: string | (() => string);
  layout: Layout;
  lighting: Lighting;
  /** For the legend. */
  litMeans: string;
  litColour?: 'accent' | 'block';
  /** The block that a figure which pans keeps in view. */
  subject?: Block | undefined;
  presses?: Presses;
}

/** A laid-out level with its legend, lit as the caller says. */
export function DiagramFigure({
  layout,
  lighting,
  litMeans,
  litColour,
  subject,
  presses,
  ...figure
}: DiagramFigureProps): ReactNode {
  const width = Math.max(SLIDE.width, layout.width);
  const height = Math.max(SLIDE.height, layout.height);
  const zoom = Math.min(MOST_ZOOM, width / layout.width, height / layout.height);
  const [left, top] = [(width - zoom * layout.width) / 2, (height - zoom * layout.height) / 2];
  const centre = layout.blocks.find(({ block }) => block === subject)?.box;
  // Wires from one block share their first stretch, so the lit ones go on top.
  const wires = layout.wires
    .map((wire, key) => ({ ...wire, key, lit: lighting.link(wire.link) }))
    .sort((a, b) => Number(a.lit) - Number(b.lit));
  return (
    <Figure
      {...figure}
      wide
      width={width}
      height={height + LEGEND_HEIGHT}
      centreX={centre ? left + zoom * (centre.x + centre.width / 2) : width / 2}
    >
      <g className="block-shapes instant" data-lit={litColour}>
        <g transform={`translate(${left} ${top}) scale(${zoom})`}>
          {wires.map(({ key, link, ...wire }) => (
            <Line key={key} {...wire} isData={link.isData} />
          ))}
          {layout.controlX !== undefined && (
            <text x={layout.controlX} y={14} className="soft">
              control
            </text>
          )}
          {layout.blocks.map(({ block, box }) => (
            <BlockShape
              key={block.id}
              block={block}
              box={box}
              note={lighting.block(block)}
              notes={block.members.map(lighting.member)}
              presses={presses}
            />
          ))}
        </g>
        <Legend
          litMeans={litMeans}
          labelled={wires.some(({ label }) => label)}
          y={height + LEGEND_HEIGHT / 2}
        />
      </g>
    </Figure>
  );
}
