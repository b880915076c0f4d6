import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { DiagramFigure } from '../../hardware/block-diagram/DiagramFigure.tsx';
import { diagramOf, loadLevel } from '../../hardware/block-diagram/useDiagram.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { pathDescription } from './captions.ts';
import { instanceAround, isOnPath, timingLighting } from './pathOverBlocks.ts';
import type { TimingFigureProps } from './TimingSchematic.tsx';

/** The critical path over the block diagram of the innermost instance that holds it. */
export function TimingBlocks({ domain, periodNs, nowNs, caption }: TimingFigureProps): ReactNode {
  const { design, path, pathNs } = domain;
  const latest = useLatest(
    useCallback(async () => {
      const start = await loadLevel(design, path[0]?.scope ?? '');
      const level = await loadLevel(design, instanceAround(path, start) ?? '');
      const diagram = await diagramOf(
        design,
        level,
        ({ from, to }) => isOnPath(path, from) && isOnPath(path, to),
      );
      // A path may run beside a bus, on a control wire, so the bus's name would mislead.
      const wires = diagram.layout.wires.map((wire) => ({ ...wire, label: undefined }));
      return { ...diagram, layout: { ...diagram.layout, wires }, path };
    }, [design, path]),
  );
  if (latest?.path !== path) return <Loading />;

  const { level, graph, layout } = latest;
  const onPath = periodNs < pathNs ? 'late, or on the path' : 'on the critical path';
  const place = `${level.path || 'The top level'}, module ${level.module}`;
  return (
    <>
      <p className="level-bar soft">{place}</p>
      <DiagramFigure
        name="Critical path"
        caption={`${caption} ${place}.`}
        description={pathDescription(domain)}
        layout={layout}
        lighting={timingLighting(domain, graph, periodNs, nowNs)}
        litMeans={nowNs > 0 ? 'flip-flops ready' : onPath}
        litColour={nowNs > 0 ? 'block' : 'accent'}
        subject={graph.blocks.find((block) => isOnPath(path, block))}
      />
    </>
  );
}
