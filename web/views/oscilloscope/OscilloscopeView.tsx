import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { findDesign } from '../../core/catalogue.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { takesVectors } from '../../core/power/setup.ts';
import { MAX_FIELD_BYTES } from '../../core/power/vector.ts';
import { readParams, useParams, useQuery } from '../../ui/params.ts';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { DesignMode } from './DesignMode.tsx';
import { FigureMode } from './FigureMode.tsx';
import { schemasOf, SETTING_PARAMS } from './params.ts';
import { ProtocolMode } from './protocol/ProtocolMode.tsx';
import { useLastAddress } from './useLastAddress.ts';
import './oscilloscope.css';

function Modes(): ReactNode {
  const stimulus = useStimulus(BLOCK_BYTES);
  const query = useQuery(Object.keys(SETTING_PARAMS));
  const settings = useMemo(
    () => readParams(schemasOf(query.design).settings, query).values,
    [query],
  );
  const [params, set] = useParams(schemasOf(query.design).all);
  const vectors = takesVectors(findDesign(settings.design));
  const fixed = useMemo(() => {
    if (vectors)
      return {
        ...stimulus.stimulus,
        counter: 1,
        message: stimulus.stimulus.message.slice(0, MAX_FIELD_BYTES),
      };
    const message = new Uint8Array(BLOCK_BYTES);
    message.set(stimulus.stimulus.message.subarray(0, BLOCK_BYTES));
    return { ...stimulus.stimulus, message };
  }, [stimulus.stimulus, vectors]);

  // Figure 21 is a t-test, for which the attack's campaign has no classes.
  const needsDesign = !settings.design && settings.campaign === 'attack';
  useEffect(() => {
    if (needsDesign) set({ design: 'comb-4qr' });
  }, [needsDesign, set]);
  if (needsDesign) return null;

  const Mode = vectors ? ProtocolMode : settings.design ? DesignMode : FigureMode;
  return <Mode {...{ settings, fixed, stimulus, params, set }} />;
}

export function OscilloscopeView(): ReactNode {
  return useLastAddress() ? <Modes /> : null;
}
