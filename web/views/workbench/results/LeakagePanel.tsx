import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { takesMasks } from '../../../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../../../core/design.ts';
import type { Design } from '../../../core/design.ts';
import { fixedInputsText, MODEL_NAMES, timingDoubtText } from '../../../core/power/captions.ts';
import { campaignOf, modelsOf } from '../../../core/power/setup.ts';
import type { Setup } from '../../../core/power/setup.ts';
import { tText } from '../../../core/statistics/captions.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { Failures, Progress } from '../../../hardware/acquisitions/Progress.tsx';
import { Ranking } from '../../../hardware/acquisitions/Ranking.tsx';
import { runsOf } from '../../../hardware/acquisitions/runs.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { extentOf, orderOf, tLane } from '../../../ui/plots/lanes.ts';
import type { Lane } from '../../../ui/plots/lanes.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { holds } from '../../../ui/plots/viewport.ts';
import { testedCampaigns } from '../analysis/useLeakage.ts';
import type { Leakage, Tested } from '../analysis/useLeakage.ts';
import { TRACE_COUNTS } from '../params.ts';
import type { PanelProps } from './panel.ts';

const SHORT_MODELS = {
  distance: 'Bits that flip',
  weight: 'Bits that are 1',
  glitch: 'Gates, with glitches',
};

/** On one scale, so that their heights can be compared. */
function lanesOf(tested: [title: string, Tested | undefined][], order: Order): Lane[] {
  const curves = tested.flatMap(([title, one]) => {
    const result = one?.acquisition.assessment?.result;
    const test = result && orderOf(result, order);
    return result && test ? [{ title, result, test }] : [];
  });
  const reach = Math.max(
    0,
    ...curves.map(({ test }) => Math.abs(test.peak?.t ?? 0)).filter(Number.isFinite),
  );
  return curves.map(({ title, result, test }) => ({
    ...tLane({ name: title, provenance: 'simulated', result }, title, test),
    held: true,
    reach,
  }));
}

function scopeText(setup: Setup): string {
  const { design, span, model, noise } = setup;
  const rounds = span.kind === 'rounds' ? `, rounds ${span.first}–${span.last}` : '';
  const fixed =
    hasOwnPorts(design) && design.cipher.fields.length > 0
      ? `, with ${fixedInputsText(design).slice(0, 80)}`
      : '';
  return `${MODEL_NAMES[model]}, noise ${noise}${rounds}. ${campaignOf(setup).title}${fixed}. Only single samples are tested.`;
}

function TestChoices({
  setup,
  params,
  set,
}: Pick<PanelProps, 'params' | 'set'> & { setup: Setup }): ReactNode {
  const { design } = setup;
  const varied = ({ draws }: { draws: string[] }): string =>
    draws.length > 0
      ? `Random ${draws.length > 2 ? 'inputs' : draws.join(' and ')}`
      : 'Nothing random';
  return (
    <div className="test-choices">
      <Choice
        label="Model"
        value={setup.model}
        options={modelsOf(design).map((model) => [model, SHORT_MODELS[model]])}
        onChange={(model) => set({ model })}
      />
      <Choice
        label="Campaign"
        value={setup.campaign}
        options={testedCampaigns(design).map((one) => [one.name, varied(one)])}
        onChange={(campaign) => set({ campaign })}
      />
      <Choice
        label="Traces"
        value={params.traces}
        options={TRACE_COUNTS.map((count) => [count, counted(count, 'trace')])}
        onChange={(traces) => set({ traces })}
      />
      <Choice
        label="Order"
        value={params.order}
        options={[
          [1, '1st order'],
          [2, '2nd order'],
        ]}
        onChange={(order) => set({ order })}
      />
      {takesMasks(design.protocol) && (
        <Choice
          label="Masks"
          value={params.masks}
          options={[
            ['on', 'Masks on'],
            ['off', 'Masks off'],
          ]}
          onChange={(masks) => set({ masks })}
        />
      )}
    </div>
  );
}

interface LeakagePanelProps extends PanelProps {
  design: Design;
  leakage: Leakage;
  isTestLocked: boolean;
}

export function LeakagePanel({
  design,
  leakage,
  isTestLocked,
  params,
  set,
  lineLink,
}: LeakagePanelProps): ReactNode {
  const { now, before, control } = leakage;
  const { order } = params;
  const { experiment, assessment } = now?.acquisition ?? {};
  const runs = useMemo(
    () => (experiment ? runsOf(experiment.setup, assessment?.description) : []),
    [experiment, assessment],
  );
  if (!now || !experiment)
    return (
      <p className="view-message soft">A design must finish before its leakage can be tested.</p>
    );

  const timingLeaks = design.findings?.timingLeaks ?? [];
  const lanes = lanesOf(
    [
      ['Before', before],
      [before ? 'Now' : 'Welch’s t in each cycle', now],
    ],
    order,
  );
  const extent = extentOf(
    [now, before].flatMap((one) => one?.acquisition.assessment?.result ?? []),
  );
  const isAsked =
    params.spike !== null && assessment && holds(extentOf([assessment.result]), params.spike);
  const cycle =
    now.test &&
    (isAsked
      ? (params.spike ?? undefined)
      : now.test.outcome === 'detected'
        ? now.test.peak?.sample
        : undefined);
  const run = runs.findLast(({ start }) => start <= (cycle ?? NaN));
  const doubt = assessment && timingLeaks.length === 0 && timingDoubtText(assessment.description);
  return (
    <div className="leakage-panel">
      {!isTestLocked && <TestChoices setup={experiment.setup} {...{ params, set }} />}
      {timingLeaks.map(({ text, source }) => (
        <p key={text} className="timing-leak">
          {text} {source && <a href={lineLink(source)}>Show the line</a>}
        </p>
      ))}
      {doubt && <p className="timing-leak small">{doubt}</p>}
      {timingLeaks.length === 0 && <Failures acquisitions={[now.acquisition]} />}
      {timingLeaks.length > 0 && now.acquisition.status === 'failed' ? (
        <p className="soft">
          Traces of different lengths do not line up, so no t-test is run. If that input is public,
          such as a mode, hold it at a number in the set-up.
        </p>
      ) : (
        <Progress {...control} />
      )}
      {lanes.length > 0 && (
        <div className="leakage-columns">
          <PlotBox minHeight={260}>
            {(size) => (
              <StackedPlot
                {...{ ...size, lanes, extent }}
                name="t-test"
                caption={`${design.id}, simulated. ${scopeText(experiment.setup)}`}
                axis="Cycle"
                view={extent}
                cursor={cycle}
                onChoose={(spike) => set({ spike })}
              />
            )}
          </PlotBox>
          {cycle !== undefined && run && assessment && (
            <section className="spike-cause" aria-label="Root cause">
              <h2>
                Cycle {formatNumber(cycle)}: t ={' '}
                {tText(now.test?.t[cycle - assessment.result.firstSample])}
              </h2>
              <Ranking {...{ experiment, run, cycle, order, lineLink }} />
            </section>
          )}
        </div>
      )}
      <p className="soft small">{scopeText(experiment.setup)}</p>
    </div>
  );
}
