import { useMemo } from 'react';
import type { Level } from '../../../build/engine/engine.js';
import type { Design } from '../../core/design.ts';
import { browserEngine } from '../../core/simulation/browser.ts';
import { useCycle } from '../useCycle.ts';
import type { CycleReader } from '../useCycle.ts';
import type { LiveSimulation } from '../useSimulation.ts';
import { changesIn, drawnSignals } from './changes.ts';
import type { Changes } from './changes.ts';
import { graphOf } from './graph.ts';
import type { Graph, WireFilter } from './graph.ts';
import type { Layout } from './layout.ts';
import { layOutInWorker } from './layoutWorker.ts';

export interface Diagram {
  design: Design;
  level: Level;
  graph: Graph;
  layout: Layout;
}

export interface DiagramFrame extends Diagram {
  /** The instance that was asked for. If the design has none such, the level is its top. */
  wanted: string;
  cycle: number;
  changes: Changes;
}

const KEPT_DIAGRAMS = 32;
const diagrams = new Map<string, Diagram>();

export async function diagramOf(
  design: Design,
  level: Level,
  isWanted: WireFilter,
): Promise<Diagram> {
  const graph = graphOf(level, isWanted);
  return { design, level, graph, layout: await layOutInWorker(graph) };
}

export async function loadLevel(design: Design, path: string): Promise<Level> {
  const engine = await browserEngine();
  const level = (await engine.level(design, path)) ?? (await engine.level(design, ''));
  if (!level) throw new Error(`${design.id} has no top module.`);
  return level;
}

async function cachedDiagram(design: Design, path: string, allWires: boolean): Promise<Diagram> {
  const key = `${design.hash} ${allWires} ${path}`;
  const diagram =
    diagrams.get(key) ?? (await diagramOf(design, await loadLevel(design, path), () => allWires));
  diagrams.set(key, diagram);
  for (const oldest of [...diagrams.keys()].slice(0, -KEPT_DIAGRAMS)) diagrams.delete(oldest);
  return diagram;
}

/** One instance's diagram at a cycle, as `useCycle` gives it. */
export function useDiagram(
  live: LiveSimulation | undefined,
  cycle: number,
  wanted: string,
  allWires: boolean,
  speed = 0,
): DiagramFrame | undefined {
  const simulation = live?.simulation;
  const reader = useMemo<CycleReader<DiagramFrame> | undefined>(
    () =>
      simulation && {
        history: 1,
        async read(cycles) {
          const diagram = await cachedDiagram(simulation.design, wanted, allWires);
          return {
            frames: await simulation.frames(...cycles, drawnSignals(diagram.graph)),
            picture: (frames) => ({
              ...diagram,
              wanted,
              cycle: frames.at(-1)?.cycle ?? 0,
              changes: changesIn(frames),
            }),
          };
        },
      },
    [simulation, wanted, allWires],
  );
  return useCycle(live, reader, cycle, speed);
}
