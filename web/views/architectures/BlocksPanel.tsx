import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../../core/design.ts';
import { isDrawn } from '../../core/design.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { snapshotsBetween } from '../../hardware/snapshots/read.ts';
import type { Snapshot } from '../../hardware/snapshots/read.ts';
import { readerOf } from '../../hardware/families/readers.ts';
import { useDisplay } from '../../ui/display.ts';
import type { Cycles } from '../../hardware/readAhead.ts';
import { useSize } from '../../ui/useSize.ts';
import { BlockChart } from './BlockChart.tsx';
import { blockSpans } from './blockSpans.ts';
import { usePage } from '../../hardware/waveform/usePage.ts';
import type { PanelProps } from './panel.ts';
import { ZoomButtons, zoomedSpan } from '../../hardware/waveform/ZoomButtons.tsx';
import { titleWithId } from '../../core/designNames.ts';

const MOST_CYCLES = 36_000;
/** A page is read in pieces of about this much work, so that none holds up a frame or a seek. */
const PIECE = { leastCycles: 24, mostCycles: 200, activities: 1000 };

function naturalSpan(design: Design): number {
  const period = design.figures.cyclesPerByte * BLOCK_BYTES * design.periodBlocks;
  return Math.round(isDrawn(design) ? readerOf(design).chartCycles(period) : period);
}

/** How many cycles to read next. The more blocks are in the hardware, the more each cycle costs. */
function pieceAfter(snapshot: Snapshot | undefined): number {
  const cycles = snapshot ? Math.floor(PIECE.activities / snapshot.activities.length) : 0;
  return Math.max(PIECE.leastCycles, Math.min(PIECE.mostCycles, cycles));
}

export function BlocksPanel({ live, cycle, params, set, onSeek }: PanelProps): ReactNode {
  const { simulation, stimulus, progress, output } = live;
  const [ref, size] = useSize();
  const { labelSize } = useDisplay();
  const span = Math.min(MOST_CYCLES, zoomedSpan(naturalSpan(simulation.design), params.blockZoom));
  const firstOutputCycle = output.byteCycles[0] ?? Infinity;

  const read = useCallback(
    async ([first, last]: Cycles, isWanted: () => boolean) => {
      const snapshots: Snapshot[] = [];
      // The schematic's own read goes first.
      await new Promise((resolve) => setTimeout(resolve));
      for (let from = first; from <= last; from = first + snapshots.length) {
        if (!isWanted()) throw new Error('The current cycle is outside this chart.');
        const to = Math.min(last, from + pieceAfter(snapshots.at(-1)) - 1);
        snapshots.push(...(await snapshotsBetween(simulation, stimulus.counter, from, to)));
      }
      return {
        title: titleWithId(simulation.design),
        window: { first, last, span },
        spans: blockSpans(snapshots, firstOutputCycle),
      };
    },
    [simulation, stimulus, span, firstOutputCycle],
  );
  const chart = usePage(read, cycle, span, progress);
  const onZoom = useCallback((blockZoom: number) => set({ blockZoom }), [set]);

  return (
    <>
      <div ref={ref} className="chart">
        {chart && size.width > 0 && (
          <BlockChart {...chart} cycle={cycle} size={size} labelSize={labelSize} onSeek={onSeek} />
        )}
      </div>
      <div className="panel-tools">
        <ZoomButtons zoom={params.blockZoom} span={span} onZoom={onZoom} />
      </div>
    </>
  );
}
