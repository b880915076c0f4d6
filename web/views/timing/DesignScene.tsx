/** A design's critical path over its schematic, with every flip-flop's arrival and slack. */
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { titleWithId } from '../../core/designNames.ts';
import { browserEngine } from '../../core/simulation/browser.ts';
import { PlotBox } from '../../ui/plots/PlotBox.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { openScene, useSceneParams } from '../../ui/deck/scenes.ts';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { useRouteDesign } from '../../hardware/useRouteDesign.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { DelayChart } from './DelayChart.tsx';
import { DetailsMenu } from './DetailsMenu.tsx';
import { loadClockDomain, shownMhz } from './clockDomain.ts';
import { DESIGN_PARAMS, SPEEDS, STEPS } from './params.ts';
import { PATH_FRAMES } from './pathFrames.ts';
import { SlackPanel } from './SlackPanel.tsx';
import { TimingBlocks } from './TimingBlocks.tsx';
import { TimingSchematic } from './TimingSchematic.tsx';
import { ReducedNote } from '../../hardware/ReducedNote.tsx';
import {
  clockOrigin,
  comparison,
  frontSentence,
  nanoseconds,
  pathSentence,
  slackSentence,
} from './captions.ts';
import { findListed, listedDesigns } from '../../hardware/designs.ts';

/** A clicker takes this many of a period's steps at a time. */
const CLICK = 20;
/** The axis reaches this far past the longest period. */
const AXIS_ROOM = 1.15;
const FASTEST_SHARE = 0.1;

const KEPT = ['scene', 'versus', 'diagram', 'speed'];
const CLOCKS = [
  ['slow', 'slow clock'],
  ['fast', 'fast clock'],
] as const;

export function DesignScene(): ReactNode {
  const [design, open] = useRouteDesign('timing', KEPT);
  const [{ at, mhz, clock: side, versus, diagram, speed }, set] = useSceneParams(
    'design',
    DESIGN_PARAMS,
  );
  const compared = versus === design.id ? undefined : findListed(versus);
  const loaded = useLatest(
    useMemo(
      () => async () => {
        const engine = await browserEngine();
        const [slow, fast] = design.clocks;
        const clock = side === 'fast' && fast ? fast : slow;
        // Beside the slow clock's path, the fast clock's is too short to study.
        const second = compared
          ? loadClockDomain(engine, compared, compared.clocks[0])
          : fast && clock === slow
            ? loadClockDomain(engine, design, fast)
            : undefined;
        return Promise.all([loadClockDomain(engine, design, clock), second]);
      },
      [design, side, compared],
    ),
  );
  const playback = usePlayback({
    position: at,
    first: 0,
    last: STEPS,
    speed: (speed * STEPS) / 100,
    onSeek: (step) => set({ at: step }),
  });
  if (!loaded) return <Loading />;

  const [domain, other] = loaded;
  const PathFigure =
    domain.design.drawing && diagram === 'schematic' ? TimingSchematic : TimingBlocks;
  const longestNs = AXIS_ROOM * Math.max(domain.usableNs, other?.pathNs ?? 0);
  // The rate in the heading is rounded, perhaps upwards, and must not fail when it is chosen.
  const chosen = mhz > 0 && mhz !== shownMhz(domain.usableNs);
  const periodNs = chosen ? 1000 / mhz : domain.usableNs;
  const nowNs = periodNs * (at / STEPS);
  const limits = [FASTEST_SHARE * domain.pathNs, longestNs] as const;
  const setPeriod = (wanted: number): void =>
    set({ mhz: shownMhz(Math.max(limits[0], Math.min(limits[1], wanted))) });

  function step(direction: Direction): void {
    if (direction < 0 && at === 0) openScene({ scene: 'path', at: String(PATH_FRAMES.length - 1) });
    else
      playback.seek(
        CLICK * (direction > 0 ? Math.floor(at / CLICK) + 1 : Math.ceil(at / CLICK) - 1),
      );
  }

  function sentence(): string {
    if (at > 0) return frontSentence(domain, nowNs);
    if (chosen) return slackSentence(domain, periodNs);
    return other && other.design !== domain.design
      ? comparison(domain, other)
      : pathSentence(domain);
  }
  const origin =
    domain.provenance === 'estimated'
      ? 'estimated'
      : `${domain.provenance === 'stale' ? 'once ' : ''}measured by nextpnr`;
  const compare = (id: string): void => set({ versus: id, mhz: 0, at: 0 }, 'push');
  const caption = `${titleWithId(domain.design)} on an ECP5-85F. The critical path is ${origin}; the other arrival times are estimated, and scaled to it. ${sentence()}`;

  return (
    <ViewFrame
      heading={sentence()}
      playing={playback.playing}
      actions={
        <>
          <span className="provenance timing-origin">
            {at > 0 ? 'estimated' : domain.provenance}, ECP5
          </span>
          <DesignPicker design={design} onChange={open} />
          <span className="versus">
            <DesignPicker
              label="Compare with"
              shown={({ title }) => `vs ${title}`}
              design={compared}
              choices={listedDesigns().filter((one) => one !== design)}
              onChange={({ id }) => compare(id)}
              none={{ title: 'No other design', onChoose: () => compare('') }}
            />
          </span>
          <DetailsMenu domain={domain} />
        </>
      }
      transport={
        <Transport
          playback={{ ...playback, speed }}
          unit="Time since the clock’s edge"
          readout={
            <>
              <strong>{at > 0 ? nowNs.toPrecision(4) : 0}</strong> of {nanoseconds(periodNs)}
            </>
          }
          speeds={SPEEDS}
          speedUnit="%"
          onSpeed={(next) => set({ speed: next })}
          onStep={step}
        />
      }
    >
      <ReducedNote designs={[design, ...(other ? [other.design] : [])]} />
      <div className="timing">
        <PathFigure domain={domain} periodNs={periodNs} nowNs={nowNs} caption={caption} />
        <div className="timing-panel">
          <PlotBox minHeight={146}>
            {(size) => (
              <DelayChart
                size={size}
                domain={domain}
                other={other}
                longestNs={longestNs}
                periodNs={periodNs}
                clockNote={chosen ? 'set by you' : clockOrigin(domain)}
                nowNs={nowNs}
                caption={caption}
                onPeriod={setPeriod}
              />
            )}
          </PlotBox>
          <SlackPanel domain={domain} periodNs={periodNs} limits={limits} onPeriod={setPeriod}>
            {design.clocks.length > 1 ? (
              <Choice
                label="Clock domain"
                value={side}
                options={CLOCKS}
                onChange={(clock) => set({ clock, mhz: 0, at: 0 }, 'push')}
              />
            ) : (
              <b>Clock</b>
            )}
          </SlackPanel>
        </div>
      </div>
    </ViewFrame>
  );
}
