import { Plus } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { requireDesign } from '../../../hdl/catalogue.ts';
import { MAX_MESSAGE_BYTES } from '../../engine/job.ts';
import { PlotBox } from '../../plots/PlotBox.tsx';
import { formatNumber } from '../../ui/numbers.ts';
import { choiceParam, integerParam, useParams } from '../../ui/params.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { useKeys } from '../../ui/useKeys.ts';
import { PARTS, provenanceOf } from '../metrics.ts';
import { MOST_PINS, useChoices } from '../params.ts';
import { absence, findPoint, latencyNs, POINTS } from '../points.ts';
import { SceneFrame } from '../SceneFrame.tsx';
import { SourceSwitch } from '../SourceSwitch.tsx';
import { Breakdown, PhaseLegend } from './Breakdown.tsx';
import { crossovers } from './crossovers.ts';
import { LengthPlot } from './LengthPlot.tsx';
import { lengthTable } from './lengthTable.ts';
import { LENGTHS } from './measures.ts';
import { lengthSentence } from './sentence.ts';

const PARAMS = {
  bytes: integerParam(64, 1, MAX_MESSAGE_BYTES),
  measure: choiceParam('throughput', ['throughput', 'latency']),
  scale: choiceParam('usual', ['usual', 'log', 'linear']),
};
const MEASURE_NAMES = [
  ['throughput', 'Throughput'],
  ['latency', 'Latency'],
] as const;
/** Shown while nothing is pinned: one from each fast family, and the widest pipeline. */
const USUAL_DESIGNS = ['comb-4qr', 'unroll-2', 'pipe-4', 'pipe-21'];
const ON_VIRTEX_7 = POINTS.virtex7.slice(0, MOST_PINS).map(({ design }) => design.id);

export function LengthScene(): ReactNode {
  const [{ figures: source, pins }, setChoices] = useChoices();
  const [{ bytes, measure, scale: wantedScale }, set] = useParams(PARAMS);
  // A linear axis shows throughput levelling off; latency spans too many decades for one.
  const usualScale = measure === 'throughput' ? 'linear' : 'log';
  const scale = wantedScale === 'usual' ? usualScale : wantedScale;
  const usual = source === 'virtex7' ? ON_VIRTEX_7 : USUAL_DESIGNS;
  const ids = pins.length > 0 ? pins : usual;
  const points = useMemo(() => ids.flatMap((id) => findPoint(source, id) ?? []), [ids, source]);
  const crossings = useMemo(() => crossovers(points), [points]);
  const spare = POINTS[source].map(({ design }) => design).filter(({ id }) => !ids.includes(id));
  const added = spare.find(({ id }) => USUAL_DESIGNS.includes(id)) ?? spare[0];
  const heading = lengthSentence(points, bytes);

  const longer = (): void => set({ bytes: LENGTHS.find((length) => length > bytes) ?? bytes });
  const shorter = (): void => set({ bytes: LENGTHS.findLast((length) => length < bytes) ?? bytes });
  useKeys({ PageDown: longer, ArrowRight: longer, PageUp: shorter, ArrowLeft: shorter });

  return (
    <SceneFrame
      scene="length"
      heading={heading}
      table={() => lengthTable(source, points, bytes)}
      footer={
        <>
          <div className="cluster">
            <Segmented
              label="Measure"
              value={measure}
              options={MEASURE_NAMES}
              onChange={(next) => set({ measure: next, scale: 'usual' }, 'push')}
            />
            <button
              type="button"
              aria-pressed={scale === 'log'}
              onClick={() => set({ scale: scale === 'log' ? 'linear' : 'log' }, 'push')}
            >
              log
            </button>
          </div>
          <input
            className="scrub"
            type="range"
            aria-label="Message length"
            aria-valuetext={`${bytes} bytes`}
            max={LENGTHS.length - 1}
            value={LENGTHS.findLastIndex((length) => length <= bytes)}
            onChange={({ target }) => set({ bytes: LENGTHS[target.valueAsNumber] })}
          />
          <p className="readout" data-testid="readout">
            <strong>{formatNumber(bytes)}</strong> {bytes === 1 ? 'byte' : 'bytes'}
          </p>
          <SourceSwitch />
        </>
      }
    >
      <div className="plot-columns">
        <div className="plot-main">
          <PlotBox minHeight={340}>
            {(size) => (
              <LengthPlot
                size={size}
                points={points}
                crossings={crossings}
                measure={measure}
                spacing={scale}
                bytes={bytes}
                caption={`Simulated cycles, set-up included, at the ${provenanceOf(source)} ${PARTS[source]} clocks. ${heading}`}
                onBytes={(length) => set({ bytes: length })}
              />
            )}
          </PlotBox>
        </div>
        <section className="plot-side tradeoff-side" aria-label="Where the time goes" tabIndex={0}>
          <h2>
            The port’s cycles <span className="provenance">simulated</span>
          </h2>
          <PhaseLegend />
          {points.map((point, place) => (
            <Breakdown
              key={place}
              point={point}
              place={place}
              bytes={bytes}
              longestNs={Math.max(...points.map((other) => latencyNs(other, bytes)))}
              choices={POINTS[source]
                .map(({ design }) => design)
                .filter((design) => design === point.design || spare.includes(design))}
              onChange={({ id }) =>
                setChoices({ pins: ids.with(ids.indexOf(point.design.id), id) })
              }
              onRemove={
                points.length > 1
                  ? () => setChoices({ pins: ids.filter((id) => id !== point.design.id) })
                  : undefined
              }
            />
          ))}
          {ids.map(
            (id) => !findPoint(source, id) && <p key={id}>{absence(source, requireDesign(id))}</p>,
          )}
          {added && points.length < MOST_PINS && (
            <button
              type="button"
              onClick={() =>
                setChoices({ pins: [...points.map(({ design }) => design.id), added.id] })
              }
            >
              <Plus /> Add a design
            </button>
          )}
        </section>
      </div>
    </SceneFrame>
  );
}
