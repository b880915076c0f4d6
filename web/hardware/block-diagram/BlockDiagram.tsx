import { greatest } from 'd3-array';
import { ChevronRight, CornerLeftUp } from 'lucide-react';
import { Fragment, memo, useRef } from 'react';
import type { ReactNode, RefObject } from 'react';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import type { Lighting, Presses } from './BlockShape.tsx';
import { changedIn, changeSentence, describeFrame } from './captions.ts';
import { DiagramFigure } from './DiagramFigure.tsx';
import type { Link } from './graph.ts';
import { totalBits } from './sizes.ts';
import type { DiagramFrame } from './useDiagram.ts';
import { useStableHandler } from '../../ui/useStableHandler.ts';

interface BlockDiagramProps extends Presses {
  frame: DiagramFrame;
  allWires: boolean;
  onAllWires: (all: boolean) => void;
}

function lightingOf({ changes }: DiagramFrame): Lighting {
  return {
    block: (block) => {
      const count = changedIn(block, changes);
      return count > 0 ? `${formatNumber(count)} of ${formatNumber(totalBits(block))}` : undefined;
    },
    member: ({ signals }) => String(changes(signals) || '') || undefined,
    link: ({ signals }: Link) => changes(signals) > 0,
  };
}

interface LevelBarProps extends Pick<BlockDiagramProps, 'allWires' | 'onAllWires'> {
  level: DiagramFrame['level'];
  trail: RefObject<HTMLElement | null>;
  optionalWires: number;
  onOpen: (path: string) => void;
}

const LevelBar = memo(function LevelBar({
  level,
  trail,
  optionalWires,
  allWires,
  onOpen,
  onAllWires,
}: LevelBarProps): ReactNode {
  const nameOf = (path: string, parent: string | undefined): string =>
    path.slice(parent ? parent.length + 1 : 0) || level.top;
  const parent = level.ancestors.at(-1);
  return (
    <div className="level-bar">
      <nav ref={trail} tabIndex={-1} aria-label="Hierarchy">
        <button
          type="button"
          className="icon"
          aria-label="Up one level"
          title="Up one level"
          disabled={parent === undefined}
          onClick={() => onOpen(parent ?? '')}
        >
          <CornerLeftUp />
        </button>
        {level.ancestors.map((path, depth) => (
          <Fragment key={path}>
            <button type="button" className="quiet" onClick={() => onOpen(path)}>
              {nameOf(path, level.ancestors[depth - 1])}
            </button>
            <ChevronRight aria-hidden />
          </Fragment>
        ))}
        <strong aria-current="location">{nameOf(level.path, parent)}</strong>
        <span className="soft">
          {parent === undefined
            ? level.instances.length > 0 && 'Press an instance to open it.'
            : `module ${level.module}`}
        </span>
      </nav>
      {optionalWires > 0 && (
        <button type="button" onClick={() => onAllWires(!allWires)}>
          {allWires ? 'Hide' : 'Show'} {counted(optionalWires, 'control wire')}
        </button>
      )}
    </div>
  );
});

/** One level of a design, lit from one cycle, with the way back up to its top. */
export const BlockDiagram = memo(function BlockDiagram({
  frame,
  allWires,
  onAllWires,
  ...presses
}: BlockDiagramProps): ReactNode {
  const { design, level, graph, layout, cycle, changes } = frame;
  const trail = useRef<HTMLElement>(null);
  // What was pressed goes with its level, and would take the keyboard's place with it.
  const open = useStableHandler((path: string) => {
    trail.current?.focus({ preventScroll: true });
    presses.onInstance(path);
  });
  return (
    <>
      <LevelBar
        {...{ level, trail, allWires }}
        optionalWires={graph.optionalWires}
        onOpen={open}
        onAllWires={useStableHandler(onAllWires)}
      />
      <DiagramFigure
        key={level.path}
        name="Block diagram"
        caption={`${design.id}, ${level.path || level.top}, cycle ${cycle}, simulated. ${changeSentence(frame)}${graph.optionalWires > 0 && !allWires ? ' Control wires are left out.' : ''}`}
        description={() => `Cycle ${cycle}. ${describeFrame(frame)}`}
        layout={layout}
        lighting={lightingOf(frame)}
        litMeans="bits changed in this cycle"
        subject={greatest(graph.blocks, (block) => changedIn(block, changes))}
        presses={{ ...presses, onInstance: open }}
      />
    </>
  );
});
