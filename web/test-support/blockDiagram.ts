import Elk from 'elkjs';
import { vi } from 'vitest';
import { graphOf } from '../hardware/block-diagram/graph.ts';
import { layOut } from '../hardware/block-diagram/layout.ts';
import { engine } from './simulate.ts';

/** With no canvas to measure text, its width is estimated from its length. */
export function withoutCanvas() {
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => null;
    },
  );
}

export async function laidOut(design, path, isWanted = () => false) {
  const level = await engine.level(design, path);
  const graph = graphOf(level, isWanted);
  return { design, level, graph, layout: await layOut(new Elk(), graph) };
}
