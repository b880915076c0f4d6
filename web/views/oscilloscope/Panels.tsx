import { scaleLinear } from 'd3-scale';
import { pointer } from 'd3-selection';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { thinned, valueScale } from '../../ui/plots/geometry.ts';
import { textWidth, ticksOf } from '../../ui/plots/labels.ts';
import { LanePlot, titleHeight, valueTickCount } from '../../ui/plots/LanePlot.tsx';
import type { Lane } from '../../ui/plots/lanes.ts';
import { legendOf } from '../../ui/plots/Legend.tsx';
import type { PlotSize } from '../../ui/plots/PlotBox.tsx';
import { CLICK_REACH_PIXELS, legendEntries } from '../../ui/plots/StackedPlot.tsx';
import { clamp, spanOf, strongestNear } from '../../ui/plots/viewport.ts';
import { extentOfTrace } from '../../core/power/positions.ts';
import type { Description } from '../../core/power/recorder.ts';
import { Figure } from '../../ui/Figure.tsx';
import { phaseEdges } from './phases.ts';

interface Panel {
  lane: Lane;
  /** The title on a narrow screen. */
  name: string;
  description: Description | undefined;
}

interface PanelsProps extends PlotSize {
  caption: string;
  panels: Panel[];
  phases: string[][];
  cursor: { panel: number; position: number } | undefined;
  onChoose: (panel: number, position: number) => void;
}

/** Designs above one another, each stretched so that their rounds line up. */
export function Panels(props: PanelsProps): ReactNode {
  const { caption, panels, phases, cursor, width, height, labelSize, onChoose } = props;

  const { stack, legend, left, right, laneHeight } = useMemo(() => {
    const right = width - 12;
    const lanes = panels.map(({ lane, name, description }) => {
      const title = width < 36 * labelSize ? name : lane.title;
      const view = description ? extentOfTrace(description) : { start: 0, end: 1 };
      return {
        drawn: thinned({ ...lane, title }, view, width),
        view,
        edges: description && phaseEdges(description),
      };
    });
    const entries = legendEntries(lanes.map(({ drawn }) => drawn));
    const recorded = panels.some(({ description }) => description);
    const legend = legendOf(recorded ? entries : entries.slice(0, 1), 2, right, labelSize);
    const laneHeight = (height - labelSize - 14 - legend.height) / panels.length;
    const labelWidths = lanes.flatMap(({ drawn, view }) =>
      ticksOf(
        valueScale(drawn.domain, 0, 1),
        valueTickCount({ height: laneHeight, labelSize, view }),
      ).map(({ text }) => textWidth(text, labelSize)),
    );
    const left =
      12 + labelSize * Math.ceil(Math.max(3, ...labelWidths.map((size) => size / labelSize)) + 0.5);
    const stack = lanes.map(({ drawn, view, edges = [0, 1] }) => {
      const places = edges.map((_, index) => left + ((right - left) * index) / (edges.length - 1));
      const x = scaleLinear(edges, places);
      return { drawn, frame: { left, right, height: laneHeight, labelSize, view, x } };
    });
    return { stack, legend, left, right, laneHeight };
  }, [panels, width, height, labelSize]);

  const phaseWidth = (right - left) / phases.length;
  const top = titleHeight(labelSize);
  const fits = (text: string): boolean => textWidth(text, labelSize) + 4 <= phaseWidth;
  const form = [0, 1].find((form) => phases.every((names) => fits(names[form] ?? ''))) ?? 2;
  const every = Math.ceil((textWidth('Out', labelSize) + 4) / phaseWidth);
  const dividers = phases
    .slice(1)
    .map((_, index) => `M${left + (index + 1) * phaseWidth},${top}V${laneHeight}`);
  const summary = panels.map(({ lane }) =>
    [lane.title, ...(lane.notes ?? []).slice(0, 1)].join(': '),
  );

  return (
    <Figure
      name="Three designs"
      {...{ caption, width, height }}
      description={`Simulated t against the rounds. ${summary.join('. ')}.`}
    >
      <g className="plot" fontSize={labelSize}>
        {stack.map(({ drawn, frame }, index) => {
          const [curve] = drawn.lane.curves;
          const { x, view } = frame;
          const reach = Math.floor((CLICK_REACH_PIXELS * spanOf(view)) / (right - left));
          const positionAt = (pixel: number): number =>
            clamp(Math.round(x.invert(pixel)), view.start, view.end - 1);
          return (
            <g key={index} transform={`translate(0 ${index * laneHeight})`}>
              <LanePlot thinned={drawn} frame={frame} />
              <path className="divider" d={dividers.join('')} />
              {curve && cursor?.panel === index && (
                <g transform={`translate(${x(cursor.position)} 0)`}>
                  <path className="cursor" d={`M0,${top}V${laneHeight}`} />
                  <circle
                    className="chosen-spike"
                    r={8}
                    cy={valueScale(
                      drawn.domain,
                      top,
                      laneHeight,
                    )(curve.values[cursor.position - view.start] || 0)}
                  />
                </g>
              )}
              {curve && (
                <rect
                  className="target panel-target"
                  x={left}
                  y={top}
                  width={right - left}
                  height={laneHeight - top}
                  onClick={({ nativeEvent, currentTarget }) => {
                    const [pixel] = pointer(nativeEvent, currentTarget);
                    onChoose(index, strongestNear(curve, positionAt(pixel), reach));
                  }}
                />
              )}
            </g>
          );
        })}
        <g transform={`translate(0 ${panels.length * laneHeight + labelSize / 2 + 7})`}>
          {form === 2 && (
            <text className="soft" x={0}>
              Round
            </text>
          )}
          {phases.map(
            (names, index) =>
              index % every === 0 && (
                <text
                  key={index}
                  className="soft"
                  x={left + (index + 0.5) * phaseWidth}
                  textAnchor="middle"
                >
                  {names[form] ?? names.at(-1)}
                </text>
              ),
          )}
        </g>
        <g transform={`translate(0 ${height - legend.height})`}>{legend.drawing}</g>
      </g>
    </Figure>
  );
}
