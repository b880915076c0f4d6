import { useEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { timeAxisOf } from '../../../core/statistics/axis.ts';
import { figureText, OUTCOME_WORDS } from '../../../core/statistics/by-value/captions.ts';
import { isTTest } from '../../../core/statistics/by-value/question.ts';
import type { VariableResult } from '../../../core/statistics/by-value/result.ts';
import { questionRows } from '../../../core/statistics/by-value/rows.ts';
import { capitalised } from '../../../core/text/capitalised.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { SampleBar } from '../../../ui/plots/SampleBar.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { centred, clamp, fitted, holds, spanOf } from '../../../ui/plots/viewport.ts';
import { StudyExports } from '../studies/StudyExports.tsx';
import { StudyFrame } from '../studies/StudyFrame.tsx';
import type { LeaksStudy } from './definition.ts';
import { csvParts, jsonParts } from './exports.ts';
import { extremeLanes, symbolOf, variableLane } from './lanes.ts';
import { MeansPlot } from './MeansPlot.tsx';

function headingOf({ status, result }: LeaksStudy): ReactNode {
  const traces = counted(result.tested.traceCount, 'trace');
  if (status === 'running') return `Testing: ${traces} so far.`;
  if (status === 'cancelled') return `Cancelled after ${traces}, so there is no verdict.`;
  // The rest of a long verdict is beside the plot.
  const headline =
    result.outcome === 'inconclusive' ? result.verdict.replace(/\. .*/s, '.') : result.verdict;
  return <span className={`verdict ${result.outcome}`}>{headline}</span>;
}

/** The groups' means differ by chance too, so an SNR never falls to zero. */
function floorText(study: LeaksStudy, { counts }: VariableResult): string {
  if (isTTest(study.options.question.by)) return '';
  const groups = counts.filter(Boolean).length;
  return ` Noise alone gives about ${figureText((groups - 1) / (study.result.tested.traceCount - groups))}.`;
}

interface ValueListProps {
  study: LeaksStudy;
  shown: number;
  onChoose: (index: number) => void;
}

function ValueList({ study, shown, onChoose }: ValueListProps): ReactNode {
  const pressed = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const list = pressed.current?.parentElement;
    // Only the list moves. On a phone, `scrollIntoView` would take the plot off the screen.
    if (list && pressed.current)
      list.scrollTop = pressed.current.offsetTop - 0.4 * list.clientHeight;
  }, [shown]);
  return (
    <div className="value-list" role="group" aria-label="Values">
      {study.result.variables.map(({ name, peak, outcome }, index) => (
        <button
          key={name}
          type="button"
          ref={index === shown ? pressed : undefined}
          aria-pressed={index === shown}
          onClick={() => onChoose(index)}
        >
          <strong>{capitalised(name.match(/\b(bit|byte) \d+/g)?.join(' of ') ?? name)}</strong>
          <span>{peak && figureText(peak.value)}</span>
          <span className={outcome === 'detected' ? 'leaks' : ''}>
            {study.status === 'done' && OUTCOME_WORDS[outcome]}
          </span>
        </button>
      ))}
    </div>
  );
}

/** Where each value leaks, and how its groups' means differ there. */
export function Screen({ study }: { study: LeaksStudy }): ReactNode {
  const { result, options, record, status } = study;
  const [chosen, setChosen] = useState<number>();
  const [zoom, setZoom] = useState<Range>();
  const [pointed, setPointed] = useState<number>();
  const index = chosen ?? result.decisive;
  const variable = result.variables[index];
  const extremes = useMemo(() => extremeLanes(study), [study]);
  const lane = useMemo(() => variable && variableLane(study, variable), [study, variable]);
  const lanes = useMemo(() => (lane ? [...extremes, lane] : extremes), [extremes, lane]);
  if (!variable || !lane) throw new Error('This study holds no values.');

  const extent = result.tested.samples;
  const view = fitted(zoom ?? extent, extent);
  const cursor = pointed ?? variable.peak?.sample ?? extent.start;
  const sizeAt = (values: Float64Array, sample: number): number =>
    Math.abs(values[sample - extent.start] ?? NaN) || 0;

  function moveCursor(target: number): void {
    const next = clamp(target, extent.start, extent.end - 1);
    setPointed(next);
    if (!holds(view, next)) setZoom(centred(next, spanOf(view), extent));
  }
  function choose(sample: number, laneIndex: number): void {
    setPointed(sample);
    if (laneIndex >= extremes.length) return;
    const sizes = result.variables.map(({ curve }) => sizeAt(curve, sample));
    setChosen(sizes.indexOf(Math.max(...sizes)));
  }
  function chooseValue(next: number): void {
    setChosen(next);
    setPointed(undefined);
  }

  const rows = [...questionRows(options.question, options.key), ['Inputs', study.inputs.note]];
  return (
    <StudyFrame
      study={study}
      heading={headingOf(study)}
      warnings={result.warnings}
      actions={
        <StudyExports
          command="snr"
          study={study}
          csv={() => csvParts(study)}
          json={() => jsonParts(study)}
        />
      }
      transport={
        <SampleBar {...{ lane, extent, view, cursor }} onView={setZoom} onCursor={moveCursor} />
      }
    >
      <div className="plot-columns">
        <div className="plot-main">
          <PlotBox minHeight={300}>
            {(size) => (
              <StackedPlot
                {...{ ...size, lanes, extent, view }}
                name={symbolOf(study)}
                caption={`${study.name}; ${record.provenance}. ${rows[0]?.[1]}. ${result.scope}`}
                timeAxis={timeAxisOf(options.sampleRate, result.tested.preprocessed)}
                cursor={status === 'running' ? undefined : cursor}
                onView={setZoom}
                onChoose={choose}
              />
            )}
          </PlotBox>
          <p className="soft small" data-testid="tested">
            {status !== 'running' && result.scope}
          </p>
        </div>
        <section className="plot-side leaks-side" aria-label="The values" tabIndex={0}>
          {result.variables.length > 1 && (
            <ValueList study={study} shown={index} onChoose={chooseValue} />
          )}
          {status === 'done' &&
            result.variables.length + Number(result.outcome === 'inconclusive') > 1 && (
              <p className="small" data-testid="value-verdict">
                {variable.verdict}
              </p>
            )}
          {variable.peak && (
            <>
              <h2>Each group’s mean at sample {formatNumber(variable.peak.sample)}</h2>
              <PlotBox minHeight={150}>
                {(size) => <MeansPlot {...{ ...size, study, variable }} />}
              </PlotBox>
            </>
          )}
          <p className="small" data-testid="at-cursor">
            At sample {formatNumber(cursor)}, {symbolOf(study)} is{' '}
            {figureText(variable.curve[cursor - extent.start] ?? NaN)}.
            {variable.peak &&
              ` The threshold is ${figureText(variable.threshold)}.${floorText(study, variable)}`}
          </p>
          <details open={result.variables.length === 1 || undefined} className="small">
            <summary>What was tested</summary>
            {rows.map(([title, text]) => (
              <p key={title}>
                <strong>{title}:</strong> {text}
              </p>
            ))}
          </details>
        </section>
      </div>
    </StudyFrame>
  );
}
