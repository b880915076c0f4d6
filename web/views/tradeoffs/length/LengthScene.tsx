import { Plus } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { reducedNote } from '../../../../hdl/catalogue/reduced.ts';
import { MAX_MESSAGE_BYTES } from '../../../core/simulation/stimulus.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { choiceParam, integerParam, useParams } from '../../../ui/params.ts';
import { ReducedNote } from '../../../hardware/ReducedNote.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useKeys } from '../../../ui/useKeys.ts';
import { hasTwoClocks, TWO_CLOCKS } from '../clocks.ts';
import { meetsLimits, whyOutside } from '../limits.ts';
import { LimitsNote } from '../LimitsNote.tsx';
import { PARTS, provenanceOf } from '../metrics.ts';
import { useChoices } from '../params.ts';
import { MAX_PINS, withPin } from '../pins.ts';
import { latencyNs, POINTS } from '../points.ts';
import { SceneFrame } from '../SceneFrame.tsx';
import { SetAside } from '../SetAside.tsx';
import { SourceSwitch } from '../SourceSwitch.tsx';
import { Breakdown, PhaseLegend } from './Breakdown.tsx';
import { crossovers } from './crossovers.ts';
import { LengthPlot } from './LengthPlot.tsx';
import { lengthTable } from './lengthTable.ts';
import { LENGTHS } from './measures.ts';
import { lengthSentence } from './sentence.ts';
import { inPreferredOrder, drawnPoints, leaders } from './standings.ts';
import { nameOf } from '../../../core/designNames.ts';

const PARAMS = {
  bytes: integerParam(64, 1, MAX_MESSAGE_BYTES),
  measure: choiceParam('throughput', ['throughput', 'latency']),
  scale: choiceParam('usual', ['usual', 'log', 'linear']),
};
const MEASURE_NAMES = [
  ['throughput', 'Throughput'],
  ['latency', 'Latency'],
] as const;

export function LengthScene(): ReactNode {
  const [{ figures: source, pins }, setChoices, limits] = useChoices();
  const [{ bytes, measure, scale: wantedScale }, set] = useParams(PARAMS);
  // A linear axis shows throughput levelling off; latency spans too many decades for one.
  const usualScale = measure === 'throughput' ? 'linear' : 'log';
  const scale = wantedScale === 'usual' ? usualScale : wantedScale;
  const points = useMemo(() => drawnPoints(source, pins, limits), [source, pins, limits]);
  const crossings = useMemo(() => crossovers(points), [points]);
  const designs = points.map(({ design }) => design);
  const ids = designs.map(({ id }) => id);
  const spare = inPreferredOrder(source).filter((point) => !points.includes(point));
  const added = spare.find((point) => meetsLimits(point, limits)) ?? spare[0];
  const leading = leaders(POINTS[source], limits, bytes);
  const missing = leading.some((point) => points.includes(point)) ? undefined : leading[0];
  const heading = lengthSentence(POINTS[source], points, limits, bytes);
  // The first change pins the designs on show, and keeps the pins that are not on show.
  const allPins = ids.some((id) => pins.includes(id)) ? pins : [...pins, ...ids];
  const draw = (id: string): void => setChoices({ pins: withPin(source, allPins, id) });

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
            aria-valuetext={counted(bytes, 'byte')}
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
      <ReducedNote designs={missing ? [...designs, missing.design] : designs} />
      <div className="plot-columns tradeoff-columns">
        <div className="plot-main">
          <PlotBox minHeight={200}>
            {(size) => (
              <LengthPlot
                size={size}
                points={points}
                crossings={crossings}
                measure={measure}
                spacing={scale}
                bytes={bytes}
                caption={`Simulated cycles, set-up included, at the ${provenanceOf(source)} ${PARTS[source]} clocks. ${heading} ${reducedNote(designs) ?? ''}`.trim()}
                outside={points.filter((point) => !meetsLimits(point, limits))}
                onBytes={(length) => set({ bytes: length })}
              />
            )}
          </PlotBox>
        </div>
        <section className="plot-side tradeoff-side" aria-label="Where the time goes" tabIndex={0}>
          <SetAside />
          <LimitsNote>
            {limits.bounds.some(({ metric }) => metric.id === 'mbps')
              ? 'That throughput is for long messages.'
              : ''}
          </LimitsNote>
          {missing && (
            <button type="button" onClick={() => draw(missing.design.id)}>
              <Plus /> Draw {nameOf(missing.design)}
            </button>
          )}
          <h2>
            Where the cycles go <span className="provenance">simulated</span>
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
                .filter((design) => design === point.design || !designs.includes(design))}
              outside={whyOutside(point, limits)}
              onChange={({ id }) =>
                setChoices({
                  pins: allPins
                    .filter((other) => other !== id)
                    .map((other) => (other === point.design.id ? id : other)),
                })
              }
              onRemove={
                points.length > 1
                  ? () => setChoices({ pins: allPins.filter((id) => id !== point.design.id) })
                  : undefined
              }
            />
          ))}
          {added && points.length < MAX_PINS && (
            <button type="button" onClick={() => draw(added.design.id)}>
              <Plus /> Add a design
            </button>
          )}
          <p className="soft small">
            Throughput here is the message’s bits ÷ its time, with set-up, at the{' '}
            {provenanceOf(source)} clock.
            {source !== 'measured' && ' The scene Plot has the papers’ own throughput instead.'}
            {designs.some(hasTwoClocks) && ` ${TWO_CLOCKS}`}
          </p>
        </section>
      </div>
    </SceneFrame>
  );
}
