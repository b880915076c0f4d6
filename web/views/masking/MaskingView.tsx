import { Eye } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { useMediaQuery } from '../../ui/display.ts';
import { useAddress } from '../../ui/address.ts';
import { useSceneParams } from '../../ui/deck/scenes.ts';
import { SlideBody, SlideFigure } from '../../ui/deck/slide.tsx';
import { useDeck } from '../../ui/deck/useDeck.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { RtlLink } from './controls.tsx';
import { DECK, SCENES } from './deck.ts';
import { Prose } from './drawing/typesetting.tsx';
import { Lab } from '../../core/gadgets/lab.ts';
import { PARAMS, sceneOf } from './params.ts';
import { HEIGHT, WIDTH } from './scene.ts';
import type { Params } from './params.ts';
import type { FrameSettings, Picture } from './scene.ts';
import './masking.css';

interface SceneFigureProps {
  name: string;
  heading: string;
  picture: Picture;
}

function SceneFigure({ name, heading, picture }: SceneFigureProps): ReactNode {
  const { description, drawing, width = WIDTH, height = HEIGHT, centreX, published } = picture;
  return (
    <SlideFigure
      wide
      {...{ name, heading, description, width, height, centreX }}
      source={published ?? picture.simulated ?? 'Simulated exactly, gate by gate.'}
      box={{
        className: height > HEIGHT ? 'tall' : '',
        style: { '--shape': `${width} / ${height}` } as CSSProperties,
      }}
    >
      {drawing}
    </SlideFigure>
  );
}

export function MaskingView(): ReactNode {
  const opened = useAddress(({ query }) => sceneOf(query));
  const [linked, set] = useSceneParams(opened, PARAMS);
  const params = useMemo(() => ({ ...linked, scene: opened }), [linked, opened]);
  const narrow = useMediaQuery('(width < 740px)');
  const shown = useLatest(
    useCallback(
      async (isWanted: () => boolean) => {
        const scene = SCENES[params.scene];
        const lab = new Lab(isWanted);
        const slide = await scene.prepare({ ...DECK.settingsOf(params), narrow }, lab, (to) =>
          set(to, 'push'),
        );
        return { params, scene, slide };
      },
      [params, narrow, set],
    ),
  );
  const slide = shown?.slide;
  const jump = slide?.moveProbe && { label: 'Wire', go: slide.moveProbe };
  const { frame, go } = useDeck<Params, FrameSettings>(DECK, params, set, { jump });
  const provenance = slide?.picture?.published ? 'published' : 'simulated';

  return (
    <ViewFrame heading={<Prose>{slide?.heading ?? 'Masking'}</Prose>} {...frame}>
      {shown && slide ? (
        <SlideBody
          className="masking"
          busy={shown.params !== params}
          controls={slide.controls}
          provenance={[provenance]}
          aside={
            <>
              {DECK.settingsOf(shown.params).asking && (
                <button
                  type="button"
                  className="primary"
                  onClick={() => go(DECK.afterClick(shown.params, 1))}
                >
                  <Eye /> Reveal
                </button>
              )}
              {slide.rtl && <RtlLink place={slide.rtl} />}
            </>
          }
        >
          {slide.body}
          {slide.picture && (
            <SceneFigure
              key={shown.scene.title}
              name={shown.scene.title}
              heading={slide.heading}
              picture={slide.picture}
            />
          )}
        </SlideBody>
      ) : (
        <Loading />
      )}
    </ViewFrame>
  );
}
