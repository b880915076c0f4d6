/** An outer row or column of the traces' own array, read as a field. */
import { TraceError } from '../bytes.ts';
import type { Field } from '../container.ts';
import { cropped } from '../crop.ts';
import type { Edge } from '../inspection/edges.ts';
import { openOptionsOf } from '../inspection/parts.ts';
import { datasetField } from '../formats/stored.ts';
import type { ClassContext } from './context.ts';

export function edgeField({ name, axis, at }: Edge, { traces, spec, cache }: ClassContext): Field {
  const across = axis === 'rows' ? 'columns' : 'rows';
  return {
    name,
    count: traces.parts.reduce((sum, { crop }) => sum + crop[across].end - crop[across].start, 0),
    async *values() {
      for (const part of traces.parts) {
        const container = await cache.open(part.source, openOptionsOf(spec));
        try {
          const dataset = container.datasets.find((each) => each.name === part.dataset);
          if (!dataset) throw new TraceError(`${part.path} has changed since it was chosen.`);
          const line = part.edges.find((edge) => edge.name === name)?.at ?? at;
          const crop = { ...part.crop, [axis]: { start: line, end: line + 1 } };
          yield* datasetField(cropped(dataset, crop), axis === 'rows').values();
        } finally {
          await container.close();
        }
      }
    },
  };
}
