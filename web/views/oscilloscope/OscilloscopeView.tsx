import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { campaignOf, takesVectors } from '../../core/power/setup.ts';
import { useScene, useSceneParams } from '../../ui/deck/scenes.ts';
import { readParams, useQuery } from '../../ui/params.ts';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { DesignMode } from './DesignMode.tsx';
import { FigureMode } from './FigureMode.tsx';
import { sceneOf } from './introduction/deck.ts';
import { Introduction } from './introduction/Introduction.tsx';
import { PLAIN_DESIGN, schemasOf, SETTING_PARAMS } from './params.ts';
import { ProtocolMode } from './protocol/ProtocolMode.tsx';
import { useLastAddress } from './useLastAddress.ts';
import { findListed } from '../../hardware/designs.ts';
import './oscilloscope.css';

function Modes(): ReactNode {
  const query = useQuery(Object.keys(SETTING_PARAMS));
  const schemas = useMemo(() => schemasOf(findListed(query.design ?? '') ?? null), [query.design]);
  const settings = useMemo(() => readParams(schemas.settings, query).values, [schemas, query]);
  const [params, set] = useSceneParams('test', schemas.all);
  const { design, campaign } = settings;
  const stimulus = useStimulus(BLOCK_BYTES, design);

  // The three designs get a t-test, for which the attack's campaign has no classes.
  const needsDesign = !design && campaignOf({ design: PLAIN_DESIGN, campaign }).withoutFixedClass;
  useEffect(() => {
    if (needsDesign) set({ design: PLAIN_DESIGN });
  }, [needsDesign, set]);
  if (needsDesign) return null;

  const props = { settings, stimulus, params, set };
  if (!design) return <FigureMode {...props} />;
  const Mode = takesVectors(design) ? ProtocolMode : DesignMode;
  return <Mode {...props} design={design} />;
}

function Scenes(): ReactNode {
  const scene = useScene(sceneOf);
  return scene === 'test' ? <Modes /> : <Introduction scene={scene} />;
}

export function OscilloscopeView(): ReactNode {
  return useLastAddress() ? <Scenes /> : null;
}
