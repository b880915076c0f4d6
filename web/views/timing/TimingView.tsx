import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { browserEngine } from '../../core/simulation/browser.ts';
import { PlotBox } from '../../ui/plots/PlotBox.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { choiceParam, integerParam, useParams } from '../../ui/params.ts';
import type { Param } from '../../ui/params.ts';
import { Transport } from '../../ui/Transport.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { useRouteDesign } from '../../hardware/useRouteDesign.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { DelayChart } from './DelayChart.tsx';
import { DetailsMenu } from './DetailsMenu.tsx';
import { loadClockDomain } from './clockDomain.ts';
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
import { DESIGN_ID_PARAM, findListed, listedDesigns } from '../../hardware/designs.ts';
import './timing.css';

/** A period is played in this many steps, and a clicker takes them twenty at a time. */
const STEPS = 200;
const CLICK = 20;
/** In per cent of a period a second. */
const SPEEDS = [5, 10, 20, 50];
/** The axis reaches this far past the longest period. */
const AXIS_ROOM = 1.15;
const FASTEST_SHARE = 0.1;

const mhzParam: Param<number> = {
  fallback: 0,
  format: String,
  parse: (text) =>
    /^\d+(\.\d+)?$/.test(text) && Number(text) >= 0.1 && Number(text) <= 10_000
      ? Number(text)
      : undefined,
};
const PARAMS = {
  at: integerParam(0, 0, STEPS),
  mhz: mhzParam,
  clock: choiceParam('slow', ['slow', 'fast']),
  versus: DESIGN_ID_PARAM,
  diagram: choiceParam('schematic', ['schematic', 'blocks']),
  speed: choiceParam(20, SPEEDS),
};
const KEPT = ['versus', 'diagram', 'speed'];
const CLOCKS = [
  ['slow', 'slow clock'],
  ['fast', 'fast clock'],
] as const;

const shownMhz = (periodNs: number): number => Number((1000 / periodNs).toPrecision(3));

export function TimingView(): ReactNode {
  const [design, open] = useRouteDesign('timing', KEPT);
  const [{ at, mhz, clock: side, versus, diagram, speed }, set] = useParams(PARAMS);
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
  const caption = `${domain.design.id} on an ECP5-85F. The critical path is ${origin}; the front and the arrivals are estimated, and scaled to it. ${sentence()}`;

  return (
    <ViewFrame
      heading={sentence()}
      playing={playback.playing}
      actions={
        <>
          <span className="provenance">{at > 0 ? 'estimated' : domain.provenance}, ECP5</span>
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
          onStep={(direction) =>
            playback.seek(
              CLICK * (direction > 0 ? Math.floor(at / CLICK) + 1 : Math.ceil(at / CLICK) - 1),
            )
          }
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
