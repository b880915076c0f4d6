import { useCallback, useEffect, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { defaultMessageBytes } from '../../core/simulation/examples.ts';
import { fromHex } from '../../core/text/hex.ts';
import { useSimulation } from '../../hardware/useSimulation.ts';
import { sentence } from '../../hardware/snapshots/sentence.ts';
import { reachable, useSnapshot } from '../../hardware/snapshots/useSnapshot.ts';
import { SchematicContext } from '../../hardware/schematic/context.ts';
import { Schematic } from '../../hardware/schematic/Schematic.tsx';
import { BlockDiagram } from '../../hardware/block-diagram/BlockDiagram.tsx';
import { changeSentence } from '../../hardware/block-diagram/captions.ts';
import { useDiagram } from '../../hardware/block-diagram/useDiagram.ts';
import { reportDamage, showNotice } from '../../ui/notices.ts';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction, Jump } from '../../ui/Transport.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { useRouteDesign } from '../../hardware/useRouteDesign.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { formatNumber } from '../../core/text/numbers.ts';
import { ReducedNote } from '../../hardware/ReducedNote.tsx';
import { DesignControls } from './DesignControls.tsx';
import { nearestBlockStart, nearestRoundEnd } from './jumps.ts';
import { Panels } from './Panels.tsx';
import { SPEEDS, useArchitectureParams } from './params.ts';
import { RunProgress } from './RunProgress.tsx';
import { takesStalls } from '../../../hdl/catalogue/design.ts';
import { usePhases } from './usePhases.ts';
import { describesPhases } from '../../core/simulation/phases.ts';
import { nextStop } from '../../ui/nextStop.ts';
import { holds } from '../../ui/plots/viewport.ts';
import { hasOwnPorts } from '../../core/design.ts';
import './architectures.css';

const KEPT_PARAMS = ['panel', 'speed', 'diagram'];

export function ArchitectureView(): ReactNode {
  const [chosen, openDesign] = useRouteDesign('architectures', KEPT_PARAMS);
  const [wanted, params, set] = useArchitectureParams(chosen.cipher);
  const design = useMemo(
    () => (params.diagram === 'blocks' ? { ...chosen, drawing: undefined } : chosen),
    [chosen, params.diagram],
  );
  const viewStimulus = useStimulus(defaultMessageBytes(design), design);
  const percent = takesStalls(design.protocol) ? params.stalls : 0;
  const stimulus = useMemo(
    () => ({
      ...viewStimulus.stimulus,
      masks: { seed: params.seed, enabled: params.masks === 'on' },
      backPressure: percent > 0 ? { seed: params.seed, percent } : undefined,
      authentication: {
        aad: fromHex(params.aad),
        tag: params.tag ? fromHex(params.tag) : undefined,
      },
    }),
    [viewStimulus.stimulus, params.seed, params.masks, percent, params.aad, params.tag],
  );
  const control = useSimulation(design, stimulus, wanted);
  const { live } = control;
  const cycle = reachable(live, wanted);
  const phases = usePhases(live);
  const playback = usePlayback({
    position: cycle,
    first: live?.progress.firstCycle ?? cycle,
    last: live?.progress.reachedCycle ?? cycle,
    growing: !live?.progress.finished && !control.cancelled,
    speed: params.speed,
    onSeek: useCallback((target: number) => set({ cycle: target }), [set]),
  });
  const speed = playback.playing ? params.speed : 0;
  const lastSnapshot = useSnapshot(live, cycle, speed);
  const lastFrame = useDiagram(
    design.drawing ? undefined : live,
    cycle,
    params.instance,
    params.wires,
    speed,
  );
  const [snapshot, frame] = design.drawing ? [lastSnapshot] : [undefined, lastFrame];

  const noSuchInstance = frame?.wanted === params.instance && frame.level.path !== frame.wanted;
  useEffect(() => reportDamage(noSuchInstance ? ['instance'] : []), [noSuchInstance]);

  // The cycle may lie beyond the end while a message is being typed. In a link, that is an error.
  const [linkedStimulus] = useState(stimulus);
  const beyondEnd =
    live?.progress.finished === true &&
    live.stimulus === linkedStimulus &&
    cycle !== wanted &&
    cycle !== 0;
  useEffect(() => {
    if (!beyondEnd) return;
    showNotice(`This run has no cycle ${formatNumber(wanted)}; the nearest is shown.`);
    set({ cycle });
  }, [beyondEnd, cycle, wanted, set]);

  const { seek, motionMs } = playback;
  const roundJump: Jump = {
    label: 'Round',
    // The search fails if its simulation is closed meanwhile, and is then ignored.
    go: (direction) =>
      void (live && nearestRoundEnd(live, cycle, direction).then(seek, () => undefined)),
  };
  const blockJump: Jump = {
    label: 'Block',
    go: (direction) => live && seek(nearestBlockStart(live, cycle, direction)),
  };
  const phaseJump: Jump = {
    label: 'Phase',
    go(direction) {
      const starts = phases?.map(({ start }) => start) ?? [];
      seek(
        Math.min(playback.last, nextStop([...starts, playback.last], cycle, direction) ?? cycle),
      );
    },
  };
  const jumps = [
    ...(design.drawing ? [roundJump] : []),
    describesPhases(design) ? phaseJump : blockJump,
  ];

  const canHide = design.drawing?.kind === 'pipelined';
  const question =
    canHide && params.hide
      ? `After cycle ${formatNumber(cycle)}, where is block ${params.block}, and which round has it reached?`
      : undefined;
  const step = (direction: Direction): void =>
    question && direction > 0 ? set({ hide: false }) : seek(cycle + direction);
  const onUnit = useCallback((unit: number) => set({ unit: unit + 1 }), [set]);
  const schematicControls = useMemo(
    () => ({
      motionMs,
      selected: params.panel === 'register' ? params.register : undefined,
      onSelect: (register: string) => set({ register, panel: 'register' }),
    }),
    [motionMs, params.panel, params.register, set],
  );

  const shown = snapshot ?? frame;
  const phase = frame && phases?.find((each) => holds(each, frame.cycle));
  const heading = snapshot
    ? sentence(snapshot)
    : frame && `${phase ? `${phase.title} phase. ` : ''}${changeSentence(frame)}`;

  return (
    <InputsFrame
      heading={question ?? heading ?? design.title}
      playing={playback.playing}
      stimulus={hasOwnPorts(design) ? undefined : viewStimulus}
      actions={
        <>
          <RunProgress {...control} />
          <DesignControls
            {...{ design, canHide, params, set }}
            hasSchematic={chosen.drawing !== undefined}
            onDesign={openDesign}
          />
        </>
      }
      transport={
        <Transport
          playback={playback}
          unit="Cycle"
          readout={
            <>
              cycle <strong>{formatNumber(cycle)}</strong>
              {live?.progress.finished && (
                <span className="soft"> of {formatNumber(playback.last)}</span>
              )}
            </>
          }
          jumps={jumps}
          speeds={SPEEDS}
          onSpeed={(speed) => set({ speed })}
          onStep={step}
        />
      }
    >
      <ReducedNote designs={[design]} />
      {shown ? (
        <div className="architecture" data-design={shown.design.id} data-cycle={shown.cycle}>
          {snapshot && (
            <SchematicContext value={schematicControls}>
              <Schematic
                snapshot={snapshot}
                unit={params.unit - 1}
                onUnit={onUnit}
                followed={params.block}
                question={question}
              />
            </SchematicContext>
          )}
          {frame && (
            <BlockDiagram
              frame={frame}
              selected={schematicControls.selected}
              onRegister={schematicControls.onSelect}
              onInstance={(instance) => set({ instance }, 'push')}
              allWires={params.wires}
              onAllWires={(wires) => set({ wires })}
            />
          )}
          {live && !question ? (
            <Panels {...{ live, cycle, phases, params, set }} onSeek={seek} />
          ) : (
            <div className="panel">
              {question && (
                <p className="view-message soft">
                  The contents are hidden. Step forward, or press Reveal.
                </p>
              )}
            </div>
          )}
        </div>
      ) : (
        <Loading>Loading the design…</Loading>
      )}
    </InputsFrame>
  );
}
