/** An outer row or column of the traces' own array, read as a field. */
import { TraceError } from '../bytes.ts';
import type { Field } from '../container.ts';
import { cropped } from '../crop.ts';
import type { Edge } from '../edges.ts';
import { openingOf } from '../pieces.ts';
import { datasetField } from '../stored.ts';
import type { Setting } from './setting.ts';

export function edgeField({ name, axis, at }: Edge, { traces, spec, shelf }: Setting): Field {
  const across = axis === 'rows' ? 'columns' : 'rows';
  return {
    name,
    count: traces.pieces.reduce((sum, { crop }) => sum + crop[across].end - crop[across].start, 0),
    async *values() {
      for (const piece of traces.pieces) {
        const container = await shelf.take(piece.source, openingOf(spec));
        try {
          const dataset = container.datasets.find((each) => each.name === piece.dataset);
          if (!dataset) throw new TraceError(`${piece.path} has changed since it was chosen.`);
          const line = piece.edges.find((edge) => edge.name === name)?.at ?? at;
          const crop = { ...piece.crop, [axis]: { start: line, end: line + 1 } };
          yield* datasetField(cropped(dataset, crop), axis === 'rows').values();
        } finally {
          await container.close();
        }
      }
    },
  };
}
