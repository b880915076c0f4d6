import { useMemo } from 'react';
import type { Level } from '../../../build/engine/engine.js';
import type { Design } from '../../core/design.ts';
import { browserEngine } from '../../core/simulation/browser.ts';
import { useLatest } from '../../ui/useLatest.ts';
import type { LiveSimulation } from '../useSimulation.ts';
import { changesAt } from './changes.ts';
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

/** One instance's diagram at a cycle already reached. The last stays until the next is ready. */
export function useDiagram(
  live: LiveSimulation | undefined,
  cycle: number,
  wanted: string,
  allWires: boolean,
): DiagramFrame | undefined {
  const simulation = live?.simulation;
  return useLatest(
    useMemo(
      () =>
        simulation &&
        (async () => {
          const diagram = await cachedDiagram(simulation.design, wanted, allWires);
          const changes = await changesAt(simulation, diagram.graph, cycle);
          return { ...diagram, wanted, cycle, changes };
        }),
      [simulation, cycle, wanted, allWires],
    ),
  );
}
