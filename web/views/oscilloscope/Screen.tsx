import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { requireDesign } from '../../core/catalogue.ts';
import type { Design } from '../../core/design.ts';
import { AEAD } from '../../../hdl/catalogue/designs/aead.ts';
import { CAESAR_DESIGNS } from '../../../hdl/catalogue/designs/caesar/index.ts';
import { ORDINALS } from '../../core/statistics/captions.ts';
import { isClipped } from '../../core/power/experiment.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { takesVectors } from '../../core/power/setup.ts';
import { coarseStepText, MODEL_NAMES } from '../../core/power/captions.ts';
import type { Order } from '../../core/statistics/result.ts';
import { useLinks } from '../../ui/address.ts';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { useDisplay } from '../../ui/display.ts';
import { Fault } from '../../ui/fields.tsx';
import { ReducedNote } from '../../hardware/ReducedNote.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import type { ViewStimulus } from '../../hardware/inputs/useStimulus.ts';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { SceneChoice } from '../../ui/deck/SceneChoice.tsx';
import { openScene } from '../../ui/deck/scenes.ts';
import { DECK } from './introduction/deck.ts';
import { DownloadMenu } from './DownloadMenu.tsx';
import { EvaluateButton } from './EvaluateButton.tsx';
import { opening } from './params.ts';
import type { Plot, OscilloscopeParams, SetOscilloscopeParams, Settings } from './params.ts';
import { VersionNote } from './protocol/Versions.tsx';
import { Failures } from '../../hardware/acquisitions/Progress.tsx';
import { dismissFailure, useSaving } from './saving.ts';
import { SettingsMenu } from './SettingsMenu.tsx';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { COMPARED, settingsText } from './captions.ts';
import { hasOwnPorts } from '../../core/design.ts';

export const PLOT_NAMES: Record<Plot, string> = {
  t: 't-test',
  halves: 'Halves',
  power: 'Power',
  growth: 'Growth',
};

export interface ModeProps {
  /** The object is replaced only when a setting changes. */
  settings: Settings;
  stimulus: ViewStimulus;
  params: OscilloscopeParams;
  set: SetOscilloscopeParams;
}

export interface DesignModeProps extends ModeProps {
  design: Design;
}

interface ScreenProps extends ModeProps {
  heading: ReactNode;
  experiments: readonly Experiment[];
  acquisitions: readonly Acquisition[];
  /** Of the test on show, if there is one. */
  order: Order | undefined;
  /** What the mode lets one choose above its plot. */
  choices: ReactNode;
  transport: ReactNode;
  side: ReactNode;
  children: ReactNode;
}

interface PlotChoicesProps {
  plot: Plot;
  plots: readonly Plot[];
  order: Order;
  set: SetOscilloscopeParams;
}

export function PlotChoices({ plot, plots, order, set }: PlotChoicesProps): ReactNode {
  return (
    <>
      <Segmented
        label="Plot"
        value={plot}
        options={plots.map((each) => [each, PLOT_NAMES[each]])}
        onChange={(plot) => set({ plot }, 'push')}
      />
      <div>
        <span className="soft">Order </span>
        <Segmented
          label="Order"
          value={order}
          options={([1, 2, 3] as const).map((each) => [each, ORDINALS[each]])}
          onChange={(order) => set({ order }, 'push')}
        />
      </div>
    </>
  );
}

const MODES = [
  ['figure', 'Three designs'],
  ['design', 'Any design'],
  ['protocol', 'With Poly1305'],
  ['others', 'Other ciphers'],
] as const;
type Mode = (typeof MODES)[number][0];

const [FIRST_OTHER = AEAD] = CAESAR_DESIGNS;

/** Their row has room for three, and at a projector's size for two. */
function offeredModes(mode: Mode, presenting: boolean): Mode[] {
  if (presenting) return ['design', mode === 'design' ? 'figure' : mode];
  return ['figure', 'design', mode === 'others' ? mode : 'protocol'];
}

function modeOf(design: Design | null): Mode {
  if (!design) return 'figure';
  if (hasOtherCipher(design)) return 'others';
  return takesVectors(design) ? 'protocol' : 'design';
}

/** What every mode has around its plot. */
export function Screen(props: ScreenProps): ReactNode {
  const { settings, stimulus, params, set, experiments, acquisitions } = props;
  const link = useLinks();
  const { presenting } = useDisplay();
  const { design } = settings;
  const { failure, isForEvaluation } = useSaving();
  useEffect(() => dismissFailure, [settings]);
  // The statistics' other warnings are about faults that only a real capture can have.
  const clipped = acquisitions.some(({ assessment }) => assessment && isClipped(assessment));

  const coarse = acquisitions
    .map(
      ({ experiment, assessment }) =>
        assessment && coarseStepText(experiment.setup, assessment.description),
    )
    .find(Boolean);

  const mode = modeOf(design);
  function switchMode(next: Mode): void {
    if (next === mode) return;
    const id = {
      figure: '',
      design: params.cause || 'ti-4qr',
      protocol: AEAD.id,
      others: FIRST_OTHER.id,
    }[next];
    const opened = id ? requireDesign(id) : null;
    const untested = next === 'figure' && settings.campaign === 'attack';
    set(
      {
        ...(mode === 'figure' && next === 'design'
          ? { design: opened }
          : opening(opened, settings)),
        ...(untested && { campaign: 'counter' }),
        cause: '',
        measured: false,
      },
      'push',
    );
  }

  return (
    <InputsFrame
      heading={props.heading}
      stimulus={design && hasOwnPorts(design) ? undefined : stimulus}
      transport={props.transport}
      actions={
        <>
          {!design && (
            <SceneChoice deck={DECK} scene="test" onChange={(scene) => openScene({ scene })} />
          )}
          {design && (
            <DesignPicker
              design={design}
              onChange={(chosen) => set(opening(chosen, settings), 'push')}
            />
          )}
          <SettingsMenu {...{ settings, set, acquisitions }} />
          <DownloadMenu {...{ experiments, acquisitions }} />
          {design && acquisitions[0] && <EvaluateButton acquisition={acquisitions[0]} />}
        </>
      }
    >
      <ReducedNote designs={design ? [design] : []} />
      {design && mode === 'others' && !presenting && <VersionNote design={design} />}
      <div className="plot-columns oscilloscope">
        <div className="plot-main">
          <div className="plot-choices">
            {/* At a projector's size, a cipher's own designs need the row. */}
            {!(presenting && mode === 'others') && (
              <Segmented
                label="Designs"
                value={mode}
                options={MODES.filter(([each]) => offeredModes(mode, presenting).includes(each))}
                onChange={switchMode}
              />
            )}
            {props.choices}
          </div>
          <Failures acquisitions={acquisitions} />
          <Fault>{isForEvaluation ? failure : undefined}</Fault>
          {clipped && (
            <p className="problem">
              Some samples pass the oscilloscope’s range of ±32,767, and are clipped.
            </p>
          )}
          {coarse && <p className="small">{coarse}</p>}
          {props.children}
          <p className="soft small setup-line">
            {presenting
              ? `${MODEL_NAMES[settings.model]}${settings.probe ? ', through a probe' : ''}.`
              : settingsText(experiments)}{' '}
            {settings.ports || design?.trigger.core.length === 0
              ? 'Ports included.'
              : 'Ports left out.'}{' '}
            {props.order && `Each sample’s ${COMPARED[props.order]} is compared.`}{' '}
            {!presenting && mode !== 'others' && (
              <>
                <a href={link('/attack')}>How a leak gives away a key</a> ·{' '}
                <a href={link('/oscilloscope', { design: FIRST_OTHER.id })}>Other ciphers</a>
              </>
            )}
          </p>
        </div>
        {props.side}
      </div>
    </InputsFrame>
  );
}
