import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Advice } from '../../../core/statistics/preview.ts';
import { sampleRateOf } from '../../../core/statistics/selection.ts';
import { partsOf, STEP_KINDS } from '../../../core/statistics/steps.ts';
import { frequencyText, parseFrequency } from '../../../core/text/frequency.ts';
import { CommittedRow } from '../../../ui/fields.tsx';
import { useHelpScreen } from '../../../ui/help/screen.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { readinessOf } from './cost.ts';
import { Footer } from './Footer.tsx';
import { SpectrumPlot } from './SpectrumPlot.tsx';
import type { Band } from './SpectrumPlot.tsx';
import { StepList } from './StepList.tsx';
import { bandStep } from './stepTexts.ts';
import { editSettings } from './store.ts';
import type { FollowUp } from './store.ts';
import { TracesPlot } from './TracesPlot.tsx';
import type { Previewed } from './usePreview.ts';

const FAULTS: Record<Advice['fault'], string> = {
  drift: 'The level drifts from trace to trace.',
  jitter: 'Some traces are early and some late, which is called jitter.',
  wander: 'The clock runs unevenly, so the traces fall out of step.',
};

function Offers(props: { advice: Advice[]; onAdd: (step: string) => void }): ReactNode {
  return props.advice.map(({ fault, step, share }) => {
    const { name = 'dc' } = partsOf(step);
    return (
      <div key={fault} className="question-note offer">
        <p>
          {FAULTS[fault]} {fault === 'drift' ? 'That' : 'Apart from their levels, that'} is about{' '}
          {Math.max(1, Math.round(100 * share))}% of the variance between the traces.
        </p>
        <button type="button" className="primary" onClick={() => props.onAdd(step)}>
          {STEP_KINDS[name].title}
        </button>
      </div>
    );
  });
}

const rateProblem = (text: string): string | undefined =>
  text === '' || parseFrequency(text) ? undefined : 'Give it as 500 MHz, 1.25 GS/s or 5e8.';

/** The chain of steps, with what it does to some of the traces and to their spectrum. */
export function CleaningScreen(props: { followUp: FollowUp; previewed: Previewed }): ReactNode {
  const { followUp, previewed } = props;
  useHelpScreen('cleaning');
  const { capture, settings, provenance } = followUp.setup;
  const { preview, isCurrent } = previewed;
  const { steps = [] } = settings;
  const [band, setBand] = useState<Band>();
  const sampleRate = sampleRateOf(capture, settings);
  const rateAfter = sampleRate && sampleRate / (preview?.preprocessed?.spacing ?? 1);
  const tested = followUp.onCleaned ? { order: settings.order, steps, sampleRate } : settings;
  const { samples, traces, align } = settings;
  const setup = { ...followUp.setup, settings: { samples, traces, align, ...tested } };

  function setSteps(next: string[]): void {
    setBand(undefined);
    editSettings({ steps: next.length > 0 ? next : undefined });
  }
  const add = (step: string): void => setSteps([...steps, step]);

  return (
    <ViewFrame
      heading="Clean the traces: remove the drift, jitter and noise that hide a leak."
      transport={<Footer followUp={followUp} {...readinessOf(setup, previewed)} />}
    >
      <ProblemBanner />
      <div className="plot-columns">
        <div className="plot-main cleaning" aria-busy={!isCurrent}>
          {!preview && !previewed.problem && <Loading>Reading some of the traces…</Loading>}
          {preview && (
            <>
              <TracesPlot {...{ preview, provenance, sampleRate }} />
              <div className="spectrum">
                <PlotBox minHeight={150}>
                  {(size) => (
                    <SpectrumPlot
                      {...{ ...size, preview, provenance, band }}
                      rate={rateAfter}
                      onBand={setBand}
                    />
                  )}
                </PlotBox>
                {band && isCurrent && (
                  <div className="button-row small">
                    <button type="button" onClick={() => add(bandStep(band, true, rateAfter))}>
                      Keep this band
                    </button>
                    <button type="button" onClick={() => add(bandStep(band, false, rateAfter))}>
                      Remove this band
                    </button>
                  </div>
                )}
              </div>
            </>
          )}
        </div>
        <section className="plot-side setup-form" aria-label="Preprocessing">
          {preview && isCurrent && <Offers advice={preview.advice} onAdd={add} />}
          <StepList {...{ steps, previewed, sampleRate }} onChange={setSteps} />
          <fieldset>
            <legend>Time</legend>
            <CommittedRow
              label="Sample rate"
              value={sampleRate ? frequencyText(sampleRate, 9) : ''}
              placeholder="not in the files"
              check={rateProblem}
              onCommit={(text) =>
                editSettings({ sampleRate: parseFrequency(text)?.value ?? capture.sampleRate })
              }
            />
          </fieldset>
        </section>
      </div>
    </ViewFrame>
  );
}
