/** Candidates for the classes among the unnamed outer rows and columns of the traces' own array. */
import type { Field } from '../container.ts';
import type { Edge } from '../inspection/edges.ts';
import { edgeField } from './edgeField.ts';
import type { LabelCandidate } from './candidates.ts';
import type { ClassContext } from './context.ts';

export interface EdgeCandidate extends LabelCandidate {
  edge: Edge;
}

export function edgeCandidates(context: ClassContext): EdgeCandidate[] {
  const { parts } = context.traces;
  const isInAll = ({ kind, name }: Edge): boolean =>
    parts.every(({ edges }) => edges.some((edge) => edge.name === name && edge.kind === kind));
  // A line of one value throughout, such as padding, cannot be classes.
  const varies = ({ name, values: [first] }: Edge): boolean =>
    parts.length === 1 ||
    parts.some(({ edges }) =>
      edges.some((edge) => edge.name === name && edge.values.some((value) => value !== first)),
    );
  const place = parts.length === 1 ? ` in ${parts[0]?.path}` : '';
  return (parts[0]?.edges ?? [])
    .filter((edge) => edge.kind === 'codes' && isInAll(edge) && varies(edge))
    .map((edge) => ({
      edge,
      field: edgeField(edge, context),
      label: edge.name + place,
      choice: { kind: 'field', name: edge.name },
    }));
}

/** Whether a field has one value in all of one class, and another in all of the other. */
export async function repeatsClasses(field: Field, classes: Uint8Array): Promise<boolean> {
  if (field.count !== classes.length) return false;
  const seen: string[] = [];
  let trace = 0;
  for await (const batch of field.values()) {
    for (const value of batch) {
      if ((seen[classes[trace++] ?? 0] ??= value) !== value || seen[0] === seen[1]) return false;
    }
  }
  return true;
}
