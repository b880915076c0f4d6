import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../engine/job.ts';
import { readParams, useParams, useQuery } from '../ui/params.ts';
import { useJob } from '../ui/useJob.ts';
import { DesignMode } from './DesignMode.tsx';
import { FigureMode } from './FigureMode.tsx';
import { SCOPE_PARAMS, SETTING_PARAMS } from './params.ts';
import './oscilloscope.css';

export function OscilloscopeView(): ReactNode {
  const job = useJob(BLOCK_BYTES);
  const query = useQuery(Object.keys(SETTING_PARAMS));
  const settings = useMemo(() => readParams(SETTING_PARAMS, query).values, [query]);
  const [params, set] = useParams(SCOPE_PARAMS);
  const fixed = useMemo(() => {
    const message = new Uint8Array(BLOCK_BYTES);
    message.set(job.job.message.subarray(0, BLOCK_BYTES));
    return { ...job.job, message };
  }, [job.job]);

  // Figure 21 is a t-test, for which the attack's campaign has no classes.
  const needsDesign = !settings.design && settings.campaign === 'attack';
  useEffect(() => {
    if (needsDesign) set({ design: 'comb-4qr' });
  }, [needsDesign, set]);
  if (needsDesign) return null;

  const Mode = settings.design ? DesignMode : FigureMode;
  return <Mode {...{ settings, fixed, job, params, set }} />;
}
