/** The first scene: why a clock has a limit, shown on one design's slowest path. */
import { ArrowRight } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { browserEngine } from '../../core/simulation/browser.ts';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { useRouteDesign } from '../../hardware/useRouteDesign.ts';
import { openScene, useSceneParams } from '../../ui/deck/scenes.ts';
import { SlideBody } from '../../ui/deck/slide.tsx';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { clockOrigin } from './captions.ts';
import { loadClockDomain, shownMhz } from './clockDomain.ts';
import { ClockSlider } from './ClockSlider.tsx';
import { PATH_PARAMS, PATH_SPEEDS } from './params.ts';
import { PathFigure } from './PathFigure.tsx';
import { PATH_FRAMES, pathFrame, PERIOD_SHARES } from './pathFrames.ts';

const KEPT = ['scene', 'at', 'speed'];
const LAST = PATH_FRAMES.length - 1;
const ARRIVED = PATH_FRAMES.findIndex(({ travelled }) => travelled === 1);

export function PathScene(): ReactNode {
  const [design, open] = useRouteDesign('timing', KEPT);
  const [{ at, mhz, speed }, set] = useSceneParams('path', PATH_PARAMS);
  const domain = useLatest(
    useCallback(
      async () => loadClockDomain(await browserEngine(), design, design.clocks[0]),
      [design],
    ),
  );
  const position = Math.min(at, LAST);
  const playback = usePlayback({
    position,
    first: 0,
    last: LAST,
    speed,
    onSeek: (frame) => set({ at: frame, mhz: 0 }),
  });
  if (!domain) return <Loading />;

  const frame = pathFrame(domain, position, mhz);
  const openDesign = (): void => openScene({ scene: 'design' });
  function step(direction: Direction): void {
    if (position + direction > LAST) openDesign();
    else playback.seek(position + direction);
  }

  return (
    <ViewFrame
      heading={frame.heading}
      playing={playback.playing}
      actions={
        <button type="button" onClick={openDesign}>
          Show the whole design <ArrowRight />
        </button>
      }
      transport={
        <Transport
          playback={playback}
          unit="Frame"
          readout={`Frame ${position + 1} of ${LAST + 1}`}
          speeds={PATH_SPEEDS}
          onSpeed={(next) => set({ speed: next })}
          onStep={step}
        />
      }
    >
      <SlideBody
        className="timing-path"
        busy={domain.design !== design}
        aside={null}
        provenance={[`${clockOrigin(domain)} FPGA`]}
        controls={
          <>
            <DesignPicker
              design={design}
              onChange={(chosen) => {
                // States the scene, which a design's address would otherwise leave.
                set({});
                open(chosen);
              }}
            />
            <span className="clock">
              <span className="soft">slower clock</span>
              <ClockSlider
                periodNs={frame.periodNs}
                limits={[PERIOD_SHARES[0] * domain.pathNs, PERIOD_SHARES[1] * domain.pathNs]}
                onPeriod={(ns) => set({ mhz: shownMhz(ns), at: Math.max(position, ARRIVED) })}
              />
              <span className="soft">faster</span>
            </span>
          </>
        }
      >
        <PathFigure domain={domain} frame={frame} />
      </SlideBody>
    </ViewFrame>
  );
}
