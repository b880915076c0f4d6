import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Experiment } from '../../core/power/experiment.ts';
import { campaignOf } from '../../core/power/setup.ts';
import { GrowthPlot } from '../../ui/plots/GrowthPlot.tsx';
import { PlotBox } from '../../ui/plots/PlotBox.tsx';
import { StackedPlot } from '../../ui/plots/StackedPlot.tsx';
import type { Order } from '../../core/statistics/result.ts';
import { useLinks } from '../../ui/address.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { counted } from '../../core/text/numbers.ts';
import { attackQuery } from './attackQuery.ts';
import { RootCause } from './cause/RootCause.tsx';
import { cursorAt } from './cause/spikes.ts';
import { withCycleRow } from './CycleRow.tsx';
import { CursorBar } from './CursorBar.tsx';
import { cursorOf } from './cursor.ts';
import { designLanes, named } from './lanes.ts';
import { experimentOf, PLOTS } from './params.ts';
import { PLOT_NAMES, PlotChoices, Screen } from './Screen.tsx';
import type { DesignModeProps } from './Screen.tsx';
import { useAcquisitions } from '../../hardware/acquisitions/useAcquisitions.ts';
import { captionOf, leaks, titleOf, unfinishedText, verdictText } from './captions.ts';

const ORDERS = [1, 2, 3] as const;

function NoClasses({ experiment }: { experiment: Experiment }): ReactNode {
  const link = useLinks();
  const attack = attackQuery(experiment);
  return (
    <section className="plot-side root-cause" aria-label="About this campaign">
      <h2>No t-test here</h2>
      <p>
        Every trace has its own counter and nonce, so there is no fixed class to compare with. These
        are the traces that an attacker would collect. Press Evaluate to recover the key from them
        yourself, or watch an attack on {attack ? 'them' : 'traces recorded with other settings'}.
      </p>
      <a className="button primary" href={link('/attack', { scene: 'key', ...attack })}>
        See the attack
      </a>
    </section>
  );
}

/** Any one design, at all three orders. It records whenever a setting changes. */
export function DesignMode(props: DesignModeProps): ReactNode {
  const { design, settings, params, set } = props;
  const fixed = props.stimulus.stimulus;
  const tested = !campaignOf({ design, campaign: settings.campaign }).withoutFixedClass;
  const experiments = useMemo(
    () => [experimentOf(design, settings, fixed, tested ? 3 : 1)],
    [design, settings, fixed, tested],
  );
  const control = useAcquisitions(experiments);
  const [acquisition] = control.acquisitions;
  if (!acquisition) throw new Error('There is no experiment.');
  const { assessment } = acquisition;

  const order = params.order || (ORDERS.find((order) => leaks(acquisition, order)) ?? 1);
  const plot = tested ? params.plot : 'power';
  const [lanes, guide] = useMemo(
    () =>
      assessment
        ? [
            designLanes(plot, acquisition, assessment, order),
            designLanes(tested ? 't' : plot, acquisition, assessment, order)[
              tested ? order - 1 : 0
            ],
          ]
        : [],
    [plot, acquisition, assessment, order, tested],
  );
  const cursor = cursorOf(acquisition, order, props);
  const { extent, view, position, show } = cursor;
  const caption = captionOf(experiments, [acquisition]);

  const verdict = tested
    ? verdictText(acquisition, order)
    : `${titleOf(acquisition)}: ${counted(acquisition.tracesDone, 'trace')}, each with a random counter and nonce.`;
  return (
    <Screen
      {...{ ...props, experiments }}
      acquisitions={control.acquisitions}
      order={tested ? order : undefined}
      choices={tested && <PlotChoices {...{ plot, order, set }} plots={PLOTS} />}
      heading={
        unfinishedText([acquisition]) ?? (
          <span className={leaks(acquisition, order) ? 'verdict detected' : ''}>{verdict}</span>
        )
      }
      transport={<CursorBar {...{ control, guide, cursor }} />}
      side={
        tested ? (
          <RootCause {...{ acquisition, order, position }} />
        ) : (
          <NoClasses experiment={acquisition.experiment} />
        )
      }
    >
      {assessment && lanes ? (
        <PlotBox minHeight={380}>
          {(size) =>
            plot === 'growth' ? (
              <GrowthPlot
                {...{ ...size, caption, order }}
                results={[named(acquisition, assessment)]}
              />
            ) : (
              <StackedPlot
                {...{ ...size, caption, lanes, extent, view }}
                name={PLOT_NAMES[plot]}
                axis={cursor.axis}
                underlay={withCycleRow(assessment.description, position, size.labelSize)}
                cursor={position}
                onView={show}
                onChoose={(position, lane) =>
                  set({
                    ...cursorAt(settings, position),
                    ...(plot === 't' && { order: (lane + 1) as Order }),
                  })
                }
              />
            )
          }
        </PlotBox>
      ) : (
        <Loading>
          {acquisition.status === 'running' ? 'Preparing the simulation…' : 'Nothing was recorded.'}
        </Loading>
      )}
    </Screen>
  );
}
