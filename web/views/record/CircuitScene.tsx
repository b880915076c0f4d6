import { RotateCcw, Zap } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { MAX_BUS_LATENCY, TAG_BYTES } from '../../core/simulation/aead.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { reachable } from '../../hardware/snapshots/useSnapshot.ts';
import { AeadSchematic } from '../../hardware/families/aead/AeadSchematic.tsx';
import { SCHEMATIC_HEIGHT, SCHEMATIC_WIDTH } from '../../hardware/schematic/context.ts';
import { describe } from '../../hardware/schematic/describe.ts';
import { Figure } from '../../ui/Figure.tsx';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { SceneChoice } from '../../ui/deck/SceneChoice.tsx';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { usePlayback } from '../../ui/usePlayback.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { BusFigure, busSentence } from './BusFigure.tsx';
import { DECK } from './deck.ts';
import { ciphertextFlip, END, NO_FLIP, SPEEDS, START } from './params.ts';
import type { RecordParams, SetRecordParams } from './params.ts';
import { nearestPhaseStart } from './phases.ts';
import { RecordMenu } from './RecordMenu.tsx';
import { RecordStrip, recordSubject, STRIP_HEIGHT } from './RecordStrip.tsx';
import { HEADER_BYTES } from '../../core/tls/record.ts';
import { useExchange } from './useExchange.ts';
import type { Exchange } from './useExchange.ts';
import { describeRecord, recordSentence } from './captions.ts';
import './record.css';

interface SceneProps extends Exchange {
  params: RecordParams;
  set: SetRecordParams;
}

function Actions({ params, set, children }: SceneProps & { children?: ReactNode }): ReactNode {
  return (
    <>
      <span className="provenance">simulated</span>
      <SceneChoice
        deck={DECK}
        scene={params.scene}
        onChange={(scene) => set({ scene, at: 0 }, 'push')}
      />
      {children}
      <RecordMenu params={params} set={set} />
    </>
  );
}

function ExchangeScene(props: SceneProps): ReactNode {
  const { params, set, live, frame, recordBytes } = props;
  const cycle = live ? reachable(live, params.cycle) : (frame?.snapshot.cycle ?? 0);
  const last = live?.progress.reachedCycle ?? cycle;
  const playback = usePlayback({
    position: cycle,
    first: live?.progress.firstCycle ?? cycle,
    last,
    growing: !live?.progress.finished,
    speed: params.speed,
    onSeek: useCallback((target: number) => set({ cycle: target }), [set]),
  });
  const { seek, first } = playback;
  const onFlip = (bit: number | undefined): void =>
    set({ flip: bit ?? NO_FLIP, scene: 'receive', cycle: END }, 'push');
  // A clicker carries on from one scene to the next, and back.
  function step(direction: Direction): void {
    if (!live) return;
    const isAtEnd = direction > 0 ? cycle === last && live.progress.finished : cycle === first;
    const place = DECK.afterClick({ scene: params.scene, at: 0, speed: params.pace }, direction);
    if (isAtEnd && place) {
      playback.pause();
      set({ ...place, cycle: direction > 0 ? START : END });
    } else seek(cycle + direction);
  }
  const toPhase = (direction: Direction): void =>
    void (live && nearestPhaseStart(live, cycle, direction).then(seek, () => undefined));

  const heading = frame ? recordSentence(frame, first, last) : 'A TLS 1.3 record';
  const damaged = frame?.flip !== undefined;
  const usualFlip = ciphertextFlip(NO_FLIP, recordBytes - HEADER_BYTES - TAG_BYTES);
  return (
    <ViewFrame
      heading={heading}
      playing={playback.playing}
      actions={
        <Actions {...props}>
          <button type="button" onClick={() => onFlip(damaged ? undefined : usualFlip)}>
            {damaged ? <RotateCcw /> : <Zap />} {damaged ? 'Restore' : 'Flip a bit'}
          </button>
        </Actions>
      }
      transport={
        <Transport
          playback={playback}
          unit="Cycle"
          readout={
            <>
              cycle <strong>{formatNumber(playback.position)}</strong>
              {live?.progress.finished && <span className="soft"> of {formatNumber(last)}</span>}
            </>
          }
          jumps={[{ label: 'Phase', go: toPhase }]}
          speeds={SPEEDS}
          onSpeed={(speed) => set({ speed })}
          onStep={step}
        />
      }
    >
      {frame ? (
        <Figure
          wide
          name="TLS record"
          caption={`The ChaCha20-Poly1305 circuit in cycle ${frame.snapshot.cycle}, simulated. ${heading}`}
          description={`${describeRecord(frame)} ${describe(frame.snapshot)}`}
          width={SCHEMATIC_WIDTH}
          height={STRIP_HEIGHT + SCHEMATIC_HEIGHT}
          centreX={recordSubject(frame)}
        >
          <g className="record-circuit">
            <RecordStrip frame={frame} onFlip={onFlip} />
            <g transform={`translate(0 ${STRIP_HEIGHT})`}>
              <AeadSchematic snapshot={frame.snapshot} unit={0} />
            </g>
          </g>
        </Figure>
      ) : (
        <Loading>Loading the record…</Loading>
      )}
    </ViewFrame>
  );
}

function costOf({ stimulus, progress }: LiveSimulation): { bytes: number; cycles: number } {
  return { bytes: stimulus.message.length, cycles: progress.reachedCycle - progress.firstCycle };
}

function BusScene(props: SceneProps): ReactNode {
  const { params, set, live } = props;
  const playback = usePlayback({
    position: params.latency,
    first: 0,
    last: MAX_BUS_LATENCY,
    speed: params.speed,
    onSeek: useCallback((latency: number) => set({ latency }), [set]),
  });
  return (
    <ViewFrame
      heading={busSentence(params.latency)}
      playing={playback.playing}
      actions={<Actions {...props} />}
      transport={
        <Transport
          playback={playback}
          unit="Bus latency"
          readout={<strong>{counted(params.latency, 'idle cycle')}</strong>}
          speeds={SPEEDS}
          onSpeed={(speed) => set({ speed })}
          onStep={(direction) =>
            params.latency + direction < 0
              ? set({ scene: 'receive', cycle: END })
              : playback.seek(params.latency + direction)
          }
        />
      }
    >
      <BusFigure latency={params.latency} record={live && costOf(live)} onLatency={playback.seek} />
    </ViewFrame>
  );
}

/** The record through `aead`, cycle by cycle, and what its bus costs. */
export function CircuitScene({ params, set }: Omit<SceneProps, keyof Exchange>): ReactNode {
  const exchange = useExchange(params);
  const Scene = params.scene === 'bus' ? BusScene : ExchangeScene;
  return <Scene {...exchange} params={params} set={set} />;
}
