/** The same t-test on the design as it is now and as it was. */
import { useMemo } from 'react';
import { takesMasks } from '../../../../hdl/catalogue/design.ts';
import type { Design } from '../../../core/design.ts';
import type { Experiment } from '../../../core/power/experiment.ts';
import { defaultSetup, modelsOf } from '../../../core/power/setup.ts';
import type { OrderResult } from '../../../core/statistics/result.ts';
import { useAcquisitions } from '../../../hardware/acquisitions/useAcquisitions.ts';
import type { Acquisition, Acquisitions } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { orderOf } from '../../../ui/plots/lanes.ts';
import type { Params } from '../params.ts';
import type { Results } from './useResults.ts';

export type TestSettings = Pick<Params, 'model' | 'campaign' | 'traces' | 'masks' | 'order'>;

export interface Tested {
  acquisition: Acquisition;
  /** Once it has finished. */
  test: OrderResult | undefined;
}

export interface Leakage {
  now: Tested | undefined;
  before: Tested | undefined;
  control: Acquisitions;
}

export function testedCampaigns({ cipher }: Design): Design['cipher']['campaigns'][number][] {
  return cipher.campaigns.filter(({ withoutFixedClass }) => !withoutFixedClass);
}

function experimentOf(
  design: Design,
  { model, campaign, traces, masks, order }: TestSettings,
): Experiment {
  const usual = defaultSetup(design);
  const setup = {
    ...usual,
    model: modelsOf(design).includes(model) ? model : usual.model,
    campaign: testedCampaigns(design).some(({ name }) => name === campaign)
      ? campaign
      : usual.campaign,
    randomness: masks === 'on' || !takesMasks(design.protocol),
  };
  return { setup, count: traces, order };
}

export function useLeakage(
  { compiled }: Results,
  { model, campaign, traces, masks, order }: TestSettings,
): Leakage {
  const [now, before] = [compiled.value?.design, compiled.before?.design];
  const control = useAcquisitions(
    useMemo(
      () =>
        [...new Set([now, before])]
          .flatMap((design) => (design && design.findings.verdict !== 'unfinished' ? [design] : []))
          .map((design) => experimentOf(design, { model, campaign, traces, masks, order })),
      [now, before, model, campaign, traces, masks, order],
    ),
  );
  function testedOn(design: Design | undefined): Tested | undefined {
    const acquisition = control.acquisitions.find(
      ({ experiment }) => experiment.setup.design.hash === design?.hash,
    );
    const result = acquisition?.status === 'done' ? acquisition.assessment?.result : undefined;
    return acquisition && { acquisition, test: result && orderOf(result, order) };
  }
  return { now: testedOn(now), before: testedOn(before), control };
}
