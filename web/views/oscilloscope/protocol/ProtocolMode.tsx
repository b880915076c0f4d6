import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { ORDINALS } from '../../../core/statistics/captions.ts';
import { placedTimeline, timelineOf } from '../../../core/power/timeline.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { RootCause } from '../cause/RootCause.tsx';
import { cursorAt } from '../cause/spikes.ts';
import { withCycleRow } from '../CycleRow.tsx';
import { CursorBar } from '../CursorBar.tsx';
import { cursorOf } from '../cursor.ts';
import { designLanes } from '../lanes.ts';
import { experimentOf } from '../params.ts';
import { Screen } from '../Screen.tsx';
import type { DesignModeProps } from '../Screen.tsx';
import { useAcquisitions } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { captionOf, leaks, unfinishedText } from '../captions.ts';
import { findingsOf } from '../../../core/power/phaseFindings.ts';
import { protocolVerdict } from './findings.ts';
import { phaseUnderlay } from './PhaseChart.tsx';
import { VersionChoice } from './Versions.tsx';

const RANDOM_FIELDS = [
  ['vector', 'All data'],
  ['nonce', 'Nonce'],
  ['aad', 'AAD'],
  ['message', 'Text'],
  ['key', 'Key'],
] as const;

/** Diehl et al.'s test of an authenticated cipher: one t-curve, with the protocol's phases under it. */
export function ProtocolMode(props: DesignModeProps): ReactNode {
  const { design, settings, params, set } = props;
  const fixed = props.stimulus.stimulus;
  const experiments = useMemo(
    () => [experimentOf(design, settings, fixed, 3)],
    [design, settings, fixed],
  );
  const control = useAcquisitions(experiments);
  const [acquisition] = control.acquisitions;
  if (!acquisition) throw new Error('There is no experiment.');
  const order = params.order || 1;
  const plot = params.plot === 'power' ? 'power' : 't';

  const shown = useMemo(() => {
    const { assessment } = acquisition;
    if (!assessment) return undefined;
    const { description } = assessment;
    const timeline = timelineOf(design, description);
    const placed = placedTimeline(timeline, description);
    const dividers = placed.messages.map(({ end }) => end - 1);
    const guide = designLanes('t', acquisition, assessment, order)[order - 1];
    const lane = plot === 't' ? guide : designLanes(plot, acquisition, assessment, order)[0];
    const lanes = lane ? [{ ...lane, dividers }] : [];
    return {
      description,
      timeline,
      placed,
      guide,
      lanes,
      findings: findingsOf(timeline, assessment, order),
    };
  }, [design, acquisition, order, plot]);
  const cursor = cursorOf(acquisition, order, props);
  const { extent, view, position } = cursor;

  return (
    <Screen
      {...{ ...props, experiments }}
      acquisitions={control.acquisitions}
      order={order}
      choices={
        <>
          {hasOtherCipher(design) && design.origin.source !== 'user' ? (
            <VersionChoice {...{ design, settings, set }} />
          ) : (
            <div>
              <span className="soft">Random </span>
              <Segmented<string>
                label="What is random"
                value={settings.campaign}
                options={RANDOM_FIELDS}
                onChange={(campaign) => set({ campaign, ...cursorAt(settings, null) }, 'push')}
              />
            </div>
          )}
          <select
            aria-label="Plot"
            value={plot === 't' ? order : plot}
            onChange={({ target: { value } }) =>
              set(
                value === 'power' ? { plot: value } : { plot: 't', order: Number(value) as Order },
                'push',
              )
            }
          >
            {Object.entries(ORDINALS).map(([value, ordinal]) => (
              <option key={value} value={value}>
                {ordinal} order
              </option>
            ))}
            <option value="power">Power</option>
          </select>
        </>
      }
      heading={
        unfinishedText([acquisition]) ??
        (shown && (
          <span className={leaks(acquisition, order) ? 'verdict detected' : ''}>
            {protocolVerdict(acquisition, order, shown.placed, shown.findings)}
          </span>
        ))
      }
      transport={<CursorBar {...{ control, cursor }} guide={shown?.guide} />}
      side={<RootCause {...{ acquisition, order, position }} timeline={shown?.timeline} />}
    >
      {shown ? (
        <PlotBox minHeight={settings.probe ? 490 : 430}>
          {(size) => (
            <StackedPlot
              {...{ ...size, extent, view }}
              name="Leakage by phase"
              caption={captionOf(experiments, [acquisition])}
              lanes={shown.lanes}
              underlay={withCycleRow(
                shown.description,
                position,
                size.labelSize,
                phaseUnderlay({
                  timeline: shown.placed,
                  findings: shown.findings,
                  axis: cursor.axis,
                  cursor: position,
                  labelSize: size.labelSize,
                }),
              )}
              axis={cursor.axis}
              cursor={position}
              onView={cursor.show}
              onChoose={(chosen) => set(cursorAt(settings, chosen))}
            />
          )}
        </PlotBox>
      ) : (
        <Loading>
          {acquisition.status === 'running' ? 'Preparing the simulation…' : 'Nothing was recorded.'}
        </Loading>
      )}
    </Screen>
  );
}
