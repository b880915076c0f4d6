import { Dices } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import type { ReactNode } from 'react';
import { firstAttackInWorker } from '../../../core/attack/browser.ts';
import { TRIAL } from '../../../core/attack/introduction/digit.ts';
import { useStimulus } from '../../../hardware/inputs/useStimulus.ts';
import { NoiseChoice } from '../../../hardware/NoiseChoice.tsx';
import { PlotSlide } from '../../../ui/deck/PlotSlide.tsx';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { leadingTo, openScene, useSceneParams } from '../../../ui/deck/scenes.ts';
import { useDeck } from '../../../ui/deck/useDeck.tsx';
import { useLatest } from '../../../ui/useLatest.ts';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { captionOf } from '../captions.ts';
import { drawKey } from '../key.ts';
import { chooseSlide } from './choose.tsx';
import { compareSlide } from './compare.tsx';
import { COMMON_PARAMS, COUNTS, DECK, NOISES, PARAMS } from './deck.ts';
import type { Params, SceneId } from './deck.ts';
import { piecesSlide } from './pieces.tsx';
import { predictSlide } from './predict.tsx';
import { rankSlide } from './rank.tsx';
import type { Stage } from './stage.tsx';

type FirstScene = Exclude<SceneId, 'key'>;

const SLIDES: Record<FirstScene, (stage: Stage) => Slide> = {
  guess: (stage) => (stage.settings.traces === 0 ? chooseSlide : predictSlide)(stage),
  compare: compareSlide,
  rank: rankSlide,
  pieces: piecesSlide,
};

/** From one guess at four bits to the whole key. */
export function Introduction({ scene }: { scene: FirstScene }): ReactNode {
  const [values, set] = useSceneParams(scene, PARAMS);
  const params: Params = { ...values, scene };
  const { noise, seed } = values;
  const { key } = useStimulus(0).stimulus;
  const device = useMemo(() => ({ key, noise, seed }), [key, noise, seed]);
  const attack = useLatest(
    useCallback(async () => ({ ...(await firstAttackInWorker(device, COUNTS)), device }), [device]),
  );
  const slide = attack && SLIDES[scene]({ ...attack, settings: DECK.settingsOf(params), set });
  const { frame } = useDeck(DECK, params, leadingTo<Params>('key', COMMON_PARAMS, set), {
    readout: slide?.readout,
  });

  function changeKey(): void {
    if (scene === 'rank') set({ reveal: false });
    drawKey();
  }
  return (
    <ViewFrame heading={slide?.heading ?? 'Can a circuit’s power give away its key?'} {...frame}>
      {slide ? (
        <PlotSlide
          name={DECK.definition.scenes[scene].title}
          slide={slide}
          source={captionOf(`The design is “${TRIAL.design.title}”`, attack.device)}
          busy={attack.device !== device}
          controls={
            <>
              {scene !== 'guess' && <NoiseChoice {...{ noises: NOISES, noise, set }} />}
              <button type="button" onClick={changeKey}>
                <Dices /> New key
              </button>
            </>
          }
          skip={{
            label: 'Skip to the whole key',
            go: () => openScene({ scene: 'key' }, COMMON_PARAMS),
          }}
        />
      ) : (
        <Loading>Recording traces…</Loading>
      )}
    </ViewFrame>
  );
}
