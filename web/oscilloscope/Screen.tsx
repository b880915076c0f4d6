import type { ReactNode } from 'react';
import { findDesign } from '../../hdl/catalogue.ts';
import { ORDINALS } from '../plots/words.ts';
import type { Experiment } from '../scope/assess.ts';
import type { FixedInputs } from '../scope/setup.ts';
import { listed } from '../ui/listed.ts';
import { MODEL_NAMES } from '../scope/words.ts';
import type { Order } from '../tvla/result.ts';
import { useLinks } from '../ui/address.ts';
import { DesignPicker } from '../ui/DesignPicker.tsx';
import { useDisplay } from '../ui/display.ts';
import { Segmented } from '../ui/Segmented.tsx';
import type { ViewJob } from '../ui/useJob.ts';
import { Workbench } from '../ui/Workbench.tsx';
import { DownloadMenu } from './DownloadMenu.tsx';
import { NO_CYCLES } from './params.ts';
import type { Plot, ScopeParams, SetScopeParams, Settings } from './params.ts';
import { Failures } from './Progress.tsx';
import { SettingsMenu } from './SettingsMenu.tsx';
import type { Take } from './useTakes.ts';
import { settingsText } from './words.ts';

export const PLOT_NAMES: Record<Plot, string> = {
  t: 't-test',
  halves: 'Halves',
  power: 'Power',
  growth: 'Growth',
};

export interface ModeProps {
  /** These two keep their identity until a trace would change. */
  settings: Settings;
  fixed: FixedInputs;
  job: ViewJob;
  params: ScopeParams;
  set: SetScopeParams;
}

interface ScreenProps extends ModeProps {
  heading: ReactNode;
  experiments: readonly Experiment[];
  takes: readonly Take[];
  plot: Plot;
  plots: readonly Plot[];
  order: Order | undefined;
  transport: ReactNode;
  side: ReactNode;
  children: ReactNode;
}

/** The instances that are counted in any of the takes. The settings have the full account. */
function countedText(takes: readonly Take[], ports: boolean): string {
  if (ports) return 'Port registers included.';
  const instances = takes.flatMap(({ outcome }) => outcome?.description.instances ?? []);
  const names = new Set(instances.filter(({ counted }) => counted).map(({ name }) => name));
  return `${names.size > 0 ? listed([...names]) : 'The block'} only, not the ports.`;
}

/** What both modes have around their plot. */
export function Screen(props: ScreenProps): ReactNode {
  const { settings, job, params, set, experiments, takes, plot, plots, order } = props;
  const link = useLinks();
  const { presenting } = useDisplay();
  const design = findDesign(settings.design);
  // The statistics' other warnings are about faults that only a real capture can have.
  const clipped = takes.some(({ outcome }) =>
    outcome?.result.warnings.some((text) => text.includes('limit of its type')),
  );

  function switchMode(mode: 'figure' | 'design'): void {
    if (mode === 'design' && !design)
      set({ design: params.cause || 'ti-4qr', cause: '', measured: false }, 'push');
    if (mode === 'figure' && design) {
      const campaign = settings.campaign === 'attack' ? 'counter' : settings.campaign;
      set({ design: '', campaign, order: 0, ...NO_CYCLES }, 'push');
    }
  }

  return (
    <Workbench
      heading={props.heading}
      job={job}
      transport={props.transport}
      actions={
        <>
          {design && (
            <DesignPicker
              design={design}
              onChange={({ id }) => set({ design: id, order: 0, ...NO_CYCLES }, 'push')}
            />
          )}
          <SettingsMenu {...{ settings, set, takes }} />
          <DownloadMenu {...{ experiments, takes }} />
        </>
      }
    >
      <div className="plot-columns oscilloscope">
        <div className="plot-main">
          <div className="plot-choices">
            <Segmented
              label="Designs"
              value={design ? 'design' : 'figure'}
              options={[
                ['figure', 'Figure 21'],
                ['design', 'Any design'],
              ]}
              onChange={switchMode}
            />
            {plots.length > 1 && (
              <Segmented
                label="Plot"
                value={plot}
                options={plots.map((each) => [each, PLOT_NAMES[each]])}
                onChange={(plot) => set({ plot }, 'push')}
              />
            )}
            {order && (
              <div>
                <span className="soft">Order </span>
                <Segmented
                  label="Order"
                  value={order}
                  options={([1, 2, 3] as const).map((each) => [each, ORDINALS[each]])}
                  onChange={(order) => set({ order }, 'push')}
                />
              </div>
            )}
          </div>
          <Failures takes={takes} />
          {clipped && (
            <p className="problem">
              Some samples pass the oscilloscope’s range of ±32,767, and are clipped.
            </p>
          )}
          {props.children}
          <p className="soft small setup-line">
            {presenting ? `${MODEL_NAMES[settings.model]}.` : settingsText(settings)}{' '}
            {countedText(takes, settings.ports)}{' '}
            {!presenting && <a href={link('/attack')}>Why a leak matters</a>}
          </p>
        </div>
        {props.side}
      </div>
    </Workbench>
  );
}
