import type { ReactNode } from 'react';
import { DESIGN } from '../../../core/first-trace/setup.ts';
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { InputsFrame } from '../../../hardware/inputs/InputsFrame.tsx';
import { useStimulus } from '../../../hardware/inputs/useStimulus.ts';
import { NoiseChoice } from '../../../hardware/NoiseChoice.tsx';
import { PlotSlide } from '../../../ui/deck/PlotSlide.tsx';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { leadingTo, openScene, useSceneParams } from '../../../ui/deck/scenes.ts';
import { useDeck } from '../../../ui/deck/useDeck.tsx';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { classesSlide } from './classes.tsx';
import { DECK, NOISES, PARAMS } from './deck.ts';
import type { Params, SceneId } from './deck.ts';
import { flipsSlide } from './flips.tsx';
import { gapSlide } from './gap.tsx';
import { noiseSlide } from './noise.tsx';
import { useRecordings } from './stage.ts';
import type { Stage } from './stage.ts';
import { thresholdSlide } from './threshold.tsx';

type FirstScene = Exclude<SceneId, 'test'>;

const SLIDES: Record<FirstScene, (stage: Stage) => Slide> = {
  flips: flipsSlide,
  noise: noiseSlide,
  classes: classesSlide,
  gap: gapSlide,
  threshold: thresholdSlide,
};

/** From the bits of one register to the t-test. */
export function Introduction({ scene }: { scene: FirstScene }): ReactNode {
  const [values, set] = useSceneParams(scene, PARAMS);
  const params: Params = { ...values, scene };
  const viewStimulus = useStimulus(BLOCK_BYTES);
  const { stimulus } = viewStimulus;
  const recordings = useRecordings(stimulus, params.noise);
  const slide =
    recordings && SLIDES[scene]({ ...recordings, settings: DECK.settingsOf(params), set });
  const { frame } = useDeck(DECK, params, leadingTo<Params>('test', [], set), {
    readout: slide?.readout,
  });

  return (
    <InputsFrame
      heading={slide?.heading ?? 'What does a circuit’s power give away?'}
      stimulus={viewStimulus}
      {...frame}
    >
      {slide ? (
        <PlotSlide
          name={DECK.definition.scenes[scene].title}
          slide={slide}
          controls={
            scene !== 'flips' && <NoiseChoice noises={NOISES} noise={params.noise} set={set} />
          }
          source={`Simulated: the flips of every register in the design “${DESIGN.title}” (${DESIGN.id}), ${scene === 'flips' ? 'without noise' : `with noise ${recordings.noise}`}.`}
          busy={recordings.stimulus !== stimulus || recordings.noise !== params.noise}
          skip={{ label: 'Skip to testing designs', go: () => openScene({ scene: 'test' }) }}
        />
      ) : (
        <Loading>Simulating the circuit…</Loading>
      )}
    </InputsFrame>
  );
}
