import { useCallback, useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { portClock } from '../../core/figures/clocks.ts';
import { useDisplay } from '../../ui/display.ts';
import { showNotice } from '../../ui/notices.ts';
import type { Cycles } from '../readAhead.ts';
import { useSize } from '../../ui/useSize.ts';
import { usePage } from './usePage.ts';
import { defaultSignals } from './defaultSignals.ts';
import { SignalChooser } from './SignalChooser.tsx';
import { useSignals } from '../useSignals.ts';
import { VcdButton } from './VcdButton.tsx';
import { Waveform } from './Waveform.tsx';
import { ZoomButtons, zoomedSpan } from './ZoomButtons.tsx';
import type { WaveformParams } from './params.ts';
import type { LiveSimulation } from '../useSimulation.ts';

interface WaveformPanelProps {
  live: LiveSimulation;
  cycle: number;
  params: WaveformParams;
  set: (changes: Partial<WaveformParams>) => void;
  onSeek: (cycle: number) => void;
}

export function WaveformPanel({ live, cycle, params, set, onSeek }: WaveformPanelProps): ReactNode {
  const { simulation, progress } = live;
  const { design } = simulation;
  const [ref, { width }] = useSize();
  const { labelSize } = useDisplay();
  const signals = useSignals(design);
  const ports = useMemo(() => defaultSignals(design, signals), [design, signals]);
  const linked = params.signals.join();
  const added = useMemo(
    () =>
      [...new Set(linked.split(','))].filter((name) => signals?.has(name) && !ports.includes(name)),
    [linked, signals, ports],
  );

  useEffect(() => {
    const unknown = signals && linked.split(',').find((name) => name && !signals.has(name));
    if (!unknown) return;
    showNotice(
      `${design.id} has no signal “${unknown.slice(0, 80)}”, so the waveform leaves it out.`,
    );
    set({ signals: added });
  }, [signals, linked, added, design, set]);

  // As many cycles as leave room for a whole word of the port in each, up to 64 bits.
  const wordWidth = (Math.min(64, design.protocol.wordBits) / 4 + 1) * labelSize * 0.61;
  const span = zoomedSpan(Math.floor((width - 13 * labelSize) / wordWidth), params.waveZoom);
  const read = useCallback(
    async ([first, last]: Cycles) => {
      const shown = [...ports, ...added];
      return {
        designId: design.id,
        signals: shown,
        window: { first, last, span },
        frames: await simulation.frames(first, last, shown),
      };
    },
    [simulation, design, ports, added, span],
  );
  const wave = usePage(read, cycle, span, progress);
  const onZoom = useCallback((waveZoom: number) => set({ waveZoom }), [set]);
  const onChange = useCallback((names: string[]) => set({ signals: names }), [set]);

  return (
    <>
      <div ref={ref} className="chart scrolls" tabIndex={0} role="group" aria-label="Signals">
        {wave && width > 0 && (
          <Waveform
            {...wave}
            clock={portClock(design)}
            cycle={cycle}
            width={width}
            labelSize={labelSize}
            onSeek={onSeek}
          />
        )}
      </div>
      <div className="panel-tools">
        <ZoomButtons zoom={params.waveZoom} span={span} onZoom={onZoom} />
        {signals && <SignalChooser signals={signals} added={added} onChange={onChange} />}
        {signals && <VcdButton live={live} cycle={cycle} signals={signals} added={added} />}
      </div>
    </>
  );
}
