import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { timeAxisOf } from '../../../core/statistics/axis.ts';
import { contradictsKnownKey, rankingText } from '../../../core/statistics/recovery/result.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import { choiceParam, integerParam, useParams } from '../../../ui/params.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { SampleBar } from '../../../ui/plots/SampleBar.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { centred, clamp, fitted, holds, spanOf } from '../../../ui/plots/viewport.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { sampleParam } from '../params.ts';
import { StudyFrame } from '../studies/StudyFrame.tsx';
import { captionOf, headlineOf } from './captions.ts';
import type { KeyStudy } from './definition.ts';
import { Findings } from './Findings.tsx';
import { KeyExports } from './KeyExports.tsx';
import { KeyStrip } from './KeyStrip.tsx';
import { partLane, wholeKeyLane } from './lanes.ts';
import { RankPlot } from './RankPlot.tsx';

const PARAMS = {
  against: choiceParam('time', ['time', 'traces']),
  part: integerParam(0, 0, 15),
  keySample: sampleParam(),
  keyFrom: sampleParam(),
  keyTo: sampleParam(),
};

const VERDICT_CLASSES = {
  recovered: 'detected',
  inconclusive: 'inconclusive',
  'not-recovered': '',
};
const CORRELATION =
  'r is the correlation between a guess’s predictions and a sample. The band allows for every guess, sample and model that was tried.';

export function KeyScreen({ study }: { study: KeyStudy }): ReactNode {
  const { result, options } = study;
  const [params, set] = useParams(PARAMS);
  const { against } = params;
  const chosen = Math.min(params.part, result.parts.length - 1);
  const lane = useMemo(() => partLane(study, chosen), [study, chosen]);
  const lanes = useMemo(() => [lane, wholeKeyLane(study)], [lane, study]);

  const extent = { start: result.firstSample, end: result.firstSample + result.sampleCount };
  const view = fitted(
    {
      start: params.keyFrom < 0 ? extent.start : params.keyFrom,
      end: params.keyTo < 0 ? extent.end : params.keyTo + 1,
    },
    extent,
  );
  const within = (sample: number): number => clamp(sample, extent.start, extent.end - 1);
  const peakOf = (part: number): number => result.parts[part]?.sample ?? 0;
  const cursor = within(params.keySample < 0 ? peakOf(chosen) : params.keySample);

  function showSamples(range: Range): void {
    const all = spanOf(range) >= spanOf(extent);
    set({ keyFrom: all ? -1 : range.start, keyTo: all ? -1 : range.end - 1 });
  }
  function reveal(sample: number): void {
    if (!holds(view, sample)) showSamples(centred(sample, spanOf(view), extent));
  }
  function moveCursor(sample: number): void {
    set({ keySample: within(sample) });
    reveal(within(sample));
  }
  function choosePart(part: number): void {
    set({ part, keySample: -1 });
    reveal(peakOf(part));
  }

  return (
    <StudyFrame
      study={study}
      heading={
        <span
          className={`verdict ${VERDICT_CLASSES[contradictsKnownKey(result) ? 'inconclusive' : result.outcome]}`}
        >
          {headlineOf(result)}
        </span>
      }
      warnings={result.warnings}
      actions={<KeyExports study={study} />}
      transport={
        against === 'time' && (
          <SampleBar
            {...{ lane, extent, view, cursor }}
            onView={showSamples}
            onCursor={moveCursor}
          />
        )
      }
    >
      <KeyStrip {...{ result, chosen }} onChoose={choosePart} />
      <div className="plot-columns">
        <div className="plot-main">
          <div className="plot-choices">
            <Segmented
              label="Plot"
              value={against}
              options={[
                ['time', 'Correlation against time'],
                ['traces', 'Rank against traces'],
              ]}
              onChange={(next) => set({ against: next }, 'push')}
            />
          </div>
          <PlotBox minHeight={270}>
            {(size) =>
              against === 'traces' ? (
                <RankPlot {...{ ...size, study, chosen }} />
              ) : (
                <StackedPlot
                  {...{ ...size, lanes, extent, view, cursor }}
                  name="Correlation against time"
                  caption={captionOf(study)}
                  timeAxis={timeAxisOf(options.sampleRate, result.preprocessed)}
                  onView={showSamples}
                  onChoose={moveCursor}
                />
              )
            }
          </PlotBox>
          <p className="soft small">{against === 'traces' ? rankingText(result) : CORRELATION}</p>
        </div>
        <Findings {...{ study, chosen }} />
      </div>
    </StudyFrame>
  );
}
