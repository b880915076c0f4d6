import { Eye } from 'lucide-react';
import { useCallback } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { useMediaQuery } from '../../ui/display.ts';
import { Figure } from '../../ui/Figure.tsx';
import { useParams } from '../../ui/params.ts';
import { SceneBody, SceneChoice } from '../../ui/scenes.tsx';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { RtlLink } from './controls.tsx';
import { DECK, moveTo, positionOf, SCENES, settingsOf } from './deck.ts';
import { Prose } from './drawing/type.tsx';
import { Lab } from '../../core/gadgets/lab.ts';
import { PARAMS, SCENE_IDS, SPEEDS } from './params.ts';
import type { SceneId } from './params.ts';
import { HEIGHT, WIDTH } from './scene.ts';
import type { Picture } from './scene.ts';
import './masking.css';

interface SceneFigureProps {
  name: string;
  heading: string;
  picture: Picture;
}

function SceneFigure({ name, heading, picture }: SceneFigureProps): ReactNode {
  const { description, drawing, width = WIDTH, height = HEIGHT, centreX, published } = picture;
  return (
    <div
      className={height > HEIGHT ? 'scene-picture tall' : 'scene-picture'}
      style={{ '--shape': `${width} / ${height}` } as CSSProperties}
    >
      <Figure
        wide
        name={name}
        caption={`${heading} ${published ?? 'Simulated exactly, gate by gate.'}`}
        description={`${heading} ${description}`}
        width={width}
        height={height}
        centreX={centreX}
      >
        {drawing}
      </Figure>
    </div>
  );
}

export function MaskingView(): ReactNode {
  const [params, set] = useParams(PARAMS);
  const narrow = useMediaQuery('(width < 740px)');
  const shown = useLatest(
    useCallback(
      async (isWanted: () => boolean) => {
        const scene = SCENES[params.scene];
        const lab = new Lab(isWanted);
        const slide = await scene.prepare({ ...settingsOf(params), narrow }, lab, (to) =>
          set(to, 'push'),
        );
        return { params, scene, slide };
      },
      [params, narrow, set],
    ),
  );
  const position = positionOf(params);
  const playback = usePlayback({
    position,
    first: 0,
    last: DECK.length - 1,
    speed: params.speed,
    onSeek: (target) => set(moveTo(params, target)),
  });

  function open(scene: SceneId | undefined): void {
    if (scene) set(moveTo(params, positionOf({ scene, at: 0 })), 'push');
  }
  const turn = (direction: Direction): void =>
    open(SCENE_IDS[SCENE_IDS.indexOf(params.scene) + direction]);
  const slide = shown?.slide;
  const provenance = slide?.picture?.published ? 'published' : 'simulated';

  return (
    <ViewFrame
      heading={<Prose>{slide?.heading ?? 'Masking lab'}</Prose>}
      playing={playback.playing}
      actions={<SceneChoice ids={SCENE_IDS} scenes={SCENES} value={params.scene} onChange={open} />}
      transport={
        <Transport
          playback={playback}
          unit="Frame"
          readout={`Frame ${(DECK[position]?.at ?? 0) + 1} of ${SCENES[params.scene].frames.length}`}
          jumps={[
            { label: 'Scene', go: turn },
            ...(slide?.moveProbe ? [{ label: 'Wire', go: slide.moveProbe }] : []),
          ]}
          speeds={SPEEDS}
          onSpeed={(chosen) => set({ speed: SPEEDS.find((speed) => speed === chosen) ?? 1 })}
        />
      }
    >
      {shown && slide ? (
        <SceneBody
          className="masking"
          busy={shown.params !== params}
          controls={slide.controls}
          provenance={[provenance]}
          aside={
            <>
              {DECK[positionOf(shown.params)]?.frame.asking && (
                <button
                  type="button"
                  className="primary"
                  onClick={() => playback.seek(positionOf(shown.params) + 1)}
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
        </SceneBody>
      ) : (
        <Loading />
      )}
    </ViewFrame>
  );
}
