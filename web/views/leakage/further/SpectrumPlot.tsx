import { brushX } from 'd3-brush';
import type { D3BrushEvent } from 'd3-brush';
import { scaleLinear } from 'd3-scale';
import { select } from 'd3-selection';
import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import type { StepsPreview } from '../../../core/statistics/preview.ts';
import { frequencyText } from '../../../core/text/frequency.ts';
import { counted } from '../../../core/text/numbers.ts';
import { Figure } from '../../../ui/Figure.tsx';
import { thinned } from '../../../ui/plots/geometry.ts';
import { LanePlot, titleHeight } from '../../../ui/plots/LanePlot.tsx';
import type { Lane, Provenance } from '../../../ui/plots/lanes.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';

/** In cycles a sample. */
export type Band = [low: number, high: number];

interface SpectrumPlotProps extends PlotSize {
  preview: StepsPreview;
  provenance: Provenance;
  /** Of the samples after the steps, in hertz. */
  rate: number | undefined;
  band: Band | undefined;
  onBand: (band: Band | undefined) => void;
}

/** A filter takes some frequencies down to rounding error, which would flatten the rest. */
const RANGE_DECIBELS = 60;
const LEAST_DRAG = 3;

/** The mean spectrum after the steps. Dragging across it chooses a band. */
export function SpectrumPlot(props: SpectrumPlotProps): ReactNode {
  const { preview, provenance, rate, band, onBand, width, height, labelSize } = props;
  const { spectrum, traceCount, preprocessed } = preview;
  const [left, right] = [12 + 4 * labelSize, width - 12];
  const [top, bottom] = [titleHeight(labelSize), height - 2 * labelSize - 18];
  const lines = spectrum.length - 1;
  const textOf = (cycles: number): string =>
    rate ? frequencyText(cycles * rate, 3) : String(Number(cycles.toPrecision(3)));

  const curves = useMemo(() => {
    const strongest = spectrum.reduce((most, power) => Math.max(most, power), 0);
    const decibels = (power: number): number =>
      Math.max(-RANGE_DECIBELS, 10 * Math.log10(power / strongest));
    return [{ values: spectrum.map(decibels), firstSample: 0, tone: 'ink' as const }];
  }, [spectrum]);
  const lane: Lane = {
    title: `Mean spectrum of ${counted(traceCount, 'trace')}${preprocessed ? ', after the steps' : ''}`,
    ...{ provenance, curves, unit: 'dB' },
    notes: [band ? band.map(textOf).join(' to ') : 'drag across a band to filter it'],
  };
  const view = { start: 0, end: lines + 1 };
  const x = scaleLinear([0, 0.5], [left, right]).clamp(true);
  const axis = scaleLinear([0, (rate ?? 1) / 2], [left, right]);
  const strongest = spectrum.indexOf(spectrum.reduce((most, power) => Math.max(most, power), 0));

  const surface = useRef<SVGGElement>(null);
  const choose = useEffectEvent((from: number, to: number) =>
    onBand(to - from >= LEAST_DRAG ? [x.invert(from), x.invert(to)] : undefined),
  );
  useEffect(() => {
    if (!surface.current) return;
    const target = select(surface.current);
    const brush = brushX()
      .extent([
        [left, top],
        [right, bottom],
      ])
      .on('end', ({ selection, sourceEvent }: D3BrushEvent<unknown>) => {
        if (!sourceEvent) return;
        const [from = 0, to = 0] = (selection ?? []) as number[];
        brush.clear(target);
        choose(from, to);
      });
    target.call(brush);
    return () => void target.on('.brush', null).selectAll('*').remove();
  }, [left, right, top, bottom]);

  return (
    <Figure
      name="Spectrum"
      caption={`${lane.title}, in decibels below its strongest frequency; ${provenance}.`}
      description={`${lane.title}. It is strongest at ${textOf(strongest / (2 * lines))}.`}
      {...{ width, height }}
    >
      <g className="plot" fontSize={labelSize}>
        <LanePlot
          thinned={thinned(lane, view, width)}
          frame={{
            left,
            right,
            labelSize,
            view,
            height: bottom,
            x: scaleLinear([0, lines], [left, right]),
          }}
        />
        {band && (
          <rect
            className="chosen-band"
            x={x(band[0])}
            width={x(band[1]) - x(band[0])}
            y={top}
            height={bottom - top}
          />
        )}
        {axis.ticks((right - left) / (8 * labelSize)).map((value) => (
          <g key={value} transform={`translate(${axis(value)} ${bottom})`}>
            <line className="axis" y2={5} />
            <text
              className="soft"
              y={labelSize / 2 + 9}
              textAnchor={axis(value) > right - 2 * labelSize ? 'end' : 'middle'}
            >
              {textOf(value / (rate ?? 1))}
            </text>
          </g>
        ))}
        <text className="soft" x={right} y={height - labelSize / 2 - 3} textAnchor="end">
          {rate ? 'Frequency' : 'Frequency, in cycles a sample'}
        </text>
      </g>
      <g ref={surface} className="target gestures" />
    </Figure>
  );
}
