import { Activity } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { GrowthPlot } from '../../ui/plots/GrowthPlot.tsx';
import { PlotBox } from '../../ui/plots/PlotBox.tsx';
import { formatNumber } from '../../core/text/numbers.ts';
import { FIGURE_21 } from '../../core/figures/published/tvla.ts';
import { openScene } from '../../ui/deck/scenes.ts';
import { once } from '../../ui/doubleClick.ts';
import { useLinks } from '../../ui/address.ts';
import { useMediaQuery } from '../../ui/display.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { RootCause } from './cause/RootCause.tsx';
import { SpikeButtons } from './cause/SpikeButtons.tsx';
import { chosenPosition, cursorAt } from './cause/spikes.ts';
import { DesignCards } from './DesignCards.tsx';
import { LAST_FRAME } from './introduction/deck.ts';
import { named, panelLane } from './lanes.ts';
import { stepOf, STEPS } from './lecture.ts';
import { LectureBar } from './LectureBar.tsx';
import { Panels } from './Panels.tsx';
import { experimentOf, FIGURE_DESIGNS } from './params.ts';
import { phaseNames } from './phases.ts';
import { Progress } from '../../hardware/acquisitions/Progress.tsx';
import { Published } from './Published.tsx';
import { PlotChoices, Screen } from './Screen.tsx';
import type { ModeProps } from './Screen.tsx';
import {
  forgetAcquisitions,
  useAcquisitions,
} from '../../hardware/acquisitions/useAcquisitions.ts';
import {
  captionOf,
  figureVerdictText,
  PUBLISHED_TEXT,
  unfinishedText,
  verdictText,
} from './captions.ts';

/** The three panels need about a second, which is too quick for a class to see the curves grow. */
const WATCHABLE_MS = 4000;
const QUESTION =
  'Three designs get the same t-test, and two of them try to hide their data. Whose power gives away its data?';

/** The thesis's experiment on its three designs, as a lecture. */
export function FigureMode(props: ModeProps): ReactNode {
  const { settings, params, set } = props;
  const fixed = props.stimulus.stimulus;
  const order = params.order || 1;
  const link = useLinks();
  const step = stepOf(params);
  const experiments = useMemo(
    () => FIGURE_DESIGNS.map((design) => experimentOf(design, settings, fixed, order)),
    [settings, fixed, order],
  );
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const control = useAcquisitions(
    useMemo(() => (params.run ? experiments : []), [params.run, experiments]),
    still ? 0 : WATCHABLE_MS,
  );
  const { acquisitions } = control;
  const panels = useMemo(
    () =>
      FIGURE_21.map(({ design, name }, index) => ({
        name,
        lane: panelLane(`${name} (${design})`, acquisitions[index], order),
        description: acquisitions[index]?.assessment?.description,
      })),
    [acquisitions, order],
  );

  const panel = FIGURE_21.findIndex(({ design }) => design === params.cause);
  const explained = acquisitions[panel];
  const position = explained && chosenPosition(explained, order, params);
  const results = acquisitions.flatMap((acquisition) =>
    acquisition.assessment ? named(acquisition, acquisition.assessment) : [],
  );
  const growing = params.plot === 'growth' && results.length > 0;
  const caption = `${captionOf(experiments, acquisitions)}${params.run ? ` Published by Dani (2024): ${PUBLISHED_TEXT}` : ''}`;

  function heading(): string {
    if (step === 0) return QUESTION;
    if (step === 3) return `${PUBLISHED_TEXT} Heights depend on the equipment.`;
    return (
      unfinishedText(acquisitions) ??
      (explained ? verdictText(explained, order) : figureVerdictText(acquisitions, order))
    );
  }
  function record(): void {
    forgetAcquisitions();
    set({ run: true }, 'push');
  }
  function goTo(next: number): void {
    if (next < 0) openScene(LAST_FRAME);
    else if (step === 0 && next === 1) record();
    else if (next !== step && STEPS[next]) set(STEPS[next].params, 'push');
  }

  return (
    <Screen
      {...{ ...props, experiments, acquisitions }}
      heading={heading()}
      order={step > 0 ? order : undefined}
      choices={
        step > 0 && (
          <PlotChoices
            {...{ order, set }}
            plot={params.plot === 'growth' ? 'growth' : 't'}
            plots={['t', 'growth']}
          />
        )
      }
      transport={
        <LectureBar step={step} onStep={goTo}>
          {step === 0 && (
            <button type="button" className="primary" onClick={once(record)}>
              <Activity /> Record {formatNumber(settings.traces)} traces of each
            </button>
          )}
          <Progress {...control} />
          {step > 0 && !unfinishedText(acquisitions) && (
            <p className="soft" data-testid="readout">
              {explained ? (
                <a href={link('/attack')}>How a leak gives away a key</a>
              ) : (
                'Click a spike to see its cause.'
              )}
            </p>
          )}
        </LectureBar>
      }
      side={
        explained ? (
          <RootCause acquisition={explained} {...{ order, position }}>
            <div className="cause-choices">
              <Segmented
                label="Design to explain"
                value={params.cause}
                options={FIGURE_21.map(({ design, name }) => [design, name])}
                onChange={(cause) => set({ cause, ...cursorAt(settings, null) })}
              />
              <SpikeButtons
                acquisition={explained}
                {...{ order, position }}
                onChoose={(position) => set(cursorAt(settings, position))}
              />
            </div>
          </RootCause>
        ) : (
          <Published hidden={step === 0} stressed={step === 3} />
        )
      }
    >
      <PlotBox minHeight={380}>
        {(size) =>
          step === 0 ? (
            <DesignCards {...size} />
          ) : growing ? (
            <GrowthPlot {...{ ...size, caption, order, results }} />
          ) : (
            <Panels
              {...{ ...size, caption, panels }}
              phases={phaseNames(settings)}
              cursor={position === undefined ? undefined : { panel, position }}
              onChoose={(index, position) =>
                set(
                  { cause: FIGURE_21[index]?.design, ...cursorAt(settings, position) },
                  explained ? 'replace' : 'push',
                )
              }
            />
          )
        }
      </PlotBox>
    </Screen>
  );
}
