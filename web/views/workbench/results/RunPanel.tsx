import { useCallback, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { CompiledProject } from '../../../core/workbench/compile.ts';
import { BlockDiagram } from '../../../hardware/block-diagram/BlockDiagram.tsx';
import { changeSentence } from '../../../hardware/block-diagram/captions.ts';
import { useDiagram } from '../../../hardware/block-diagram/useDiagram.ts';
import { SchematicContext } from '../../../hardware/schematic/context.ts';
import { Schematic } from '../../../hardware/schematic/Schematic.tsx';
import { sentence } from '../../../hardware/snapshots/sentence.ts';
import { reachable, useSnapshot } from '../../../hardware/snapshots/useSnapshot.ts';
import { useSimulation } from '../../../hardware/useSimulation.ts';
import { MAX_ADDED_SIGNALS } from '../../../hardware/waveform/params.ts';
import { WaveformPanel } from '../../../hardware/waveform/WaveformPanel.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Transport } from '../../../ui/Transport.tsx';
import { usePlayback } from '../../../ui/usePlayback.ts';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { SPEEDS } from '../params.ts';
import type { PanelProps } from './panel.ts';

/** Of a design that never finishes. */
const FIRST_CYCLES = 512;

/** The run that was checked, cycle by cycle. */
export function RunPanel({
  compiled,
  params,
  set,
}: PanelProps & { compiled: CompiledProject }): ReactNode {
  const { design, check, lostRole } = compiled;
  const wanted = params.cycle ?? check.wrong?.cycle ?? 1;
  const lastCycle = check.verdict === 'unfinished' ? FIRST_CYCLES : Infinity;
  const { live } = useSimulation(design, check.stimulus, Math.min(wanted, lastCycle), lastCycle);
  const cycle = reachable(live, wanted);
  const [allWires, setAllWires] = useState(false);
  const [unit, setUnit] = useState(0);
  const playback = usePlayback({
    position: cycle,
    first: live?.progress.firstCycle ?? cycle,
    last: live?.progress.reachedCycle ?? cycle,
    speed: params.speed,
    onSeek: useCallback((target: number) => set({ cycle: target }), [set]),
  });
  const speed = playback.playing ? params.speed : 0;
  const lastSnapshot = useSnapshot(live, cycle, speed);
  const lastFrame = useDiagram(
    design.drawing ? undefined : live,
    cycle,
    params.instance,
    allWires,
    speed,
  );
  const [snapshot, frame] = design.drawing ? [lastSnapshot] : [undefined, lastFrame];
  const { motionMs } = playback;
  const controls = useMemo(() => {
    const onSelect = (register: string): void =>
      set({
        show: 'waveform',
        signals: [...new Set([register, ...params.signals])].slice(0, MAX_ADDED_SIGNALS),
      });
    return { motionMs, selected: undefined, onSelect };
  }, [motionMs, params.signals, set]);

  const views = [
    ['schematic', design.drawing ? 'Schematic' : 'Blocks'],
    ['waveform', 'Waveform'],
  ] as const;
  return (
    <div className="run-panel" data-cycle={(snapshot ?? frame)?.cycle}>
      <div className="pane-bar">
        <Segmented
          label="Run shown as"
          value={params.show}
          options={views}
          onChange={(show) => set({ show })}
        />
        <p>{snapshot ? sentence(snapshot) : frame && changeSentence(frame)}</p>
      </div>
      {lostRole && (
        <p className="soft small">
          Its family’s schematic needs the signal {lostRole}, which it no longer has, so this is its
          block diagram.
        </p>
      )}
      {params.show === 'waveform' ? (
        <div className="waveform-row">
          {live && <WaveformPanel {...{ live, cycle, params, set }} onSeek={playback.seek} />}
        </div>
      ) : (
        <div className="drawing">
          {!snapshot && !frame && <Loading>Drawing the design…</Loading>}
          {snapshot && (
            <SchematicContext value={controls}>
              <Schematic snapshot={snapshot} unit={unit} onUnit={setUnit} followed={1} />
            </SchematicContext>
          )}
          {frame && (
            <BlockDiagram
              frame={frame}
              selected={undefined}
              onRegister={controls.onSelect}
              onInstance={(instance) => set({ instance })}
              allWires={allWires}
              onAllWires={setAllWires}
            />
          )}
        </div>
      )}
      <Transport
        playback={playback}
        unit="Cycle"
        readout={
          <>
            cycle <strong>{formatNumber(cycle)}</strong>
          </>
        }
        speeds={SPEEDS}
        onSpeed={(speed) => set({ speed })}
      />
    </div>
  );
}
